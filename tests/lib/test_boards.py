from pathlib import Path

import pytest

from sim.device.simulator import Simulator
from sim.errors import UserError
from sim.ship.boards import HANDHELDS, Board
from sim.ship.files import BUILT_IN_BOARDS
from sim.ship.settings import KNOWN, read_settings

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text(encoding="utf-8")


@pytest.fixture
def worked_wiring(tmp_path):
    (tmp_path / "settings.toml").write_text(PAGE.split("```toml")[1].split("```")[0])
    return read_settings(tmp_path / "settings.toml")


def test_every_board_file_can_be_simulated():
    assert sorted(board.id for board in HANDHELDS) == list(BUILT_IN_BOARDS)


@pytest.mark.parametrize("board", BUILT_IN_BOARDS)
def test_every_button_of_every_board_does_its_job(power_on, board):
    player = power_on(board)
    player.start()
    player.press("a a")
    cursors = []
    for button in ("up", "left", "down", "right"):
        player.press(button)
        cursors.append(player.simulator.app.session.cursor)
    assert cursors == [7, 6, 11, 12]
    for pause in ("start", "select"):
        player.press(pause)
        assert player.scene == "pause"
        player.press("b")
        assert player.scene == "play"


def test_the_stick_has_a_dead_zone_and_a_trembling_thumb_is_one_press(power_on):
    player = power_on("pygamer")
    player.start()
    player.press("a a")
    cursors = []
    for level in (45000, 20000, 51000, 47000, 51000, 44000, 51000, 38000, 51000):
        player.simulator.chip.levels["JOYSTICK_X"] = level
        player.simulator.step()
        cursors.append(player.simulator.app.session.cursor)
    assert cursors == [12, 12, 13, 13, 13, 13, 13, 13, 14]


def test_the_screen_dims_across_the_wrap_of_the_ticks_and_the_waking_press_does_nothing(player):
    simulator = player.simulator
    player.leave_to_title()
    simulator.chip.now += 40_000
    player.press("down up")
    simulator.wait(42_000)
    assert simulator.chip.now > 65536 and simulator.panel.brightness == 1
    simulator.wait(6000)
    assert simulator.panel.brightness < 0.3
    player.press("a")
    assert simulator.panel.brightness == 1 and player.scene == "title"
    player.press("a")
    assert player.scene != "title"


@pytest.mark.parametrize(
    ("chip", "width", "height"),
    [("ST7789", 320, 240), ("st7735r", 160, 128), ("ILI9341", 240, 320), ("ST7789", 240, 135)],
)
def test_a_home_made_handheld_plays(power_on, worked_wiring, chip, width, height):
    panel = {"CUBEMATCH_DISPLAY": chip, "CUBEMATCH_WIDTH": width, "CUBEMATCH_HEIGHT": str(height)}
    player = power_on("raspberry_pi_pico", settings=worked_wiring | panel)
    player.start("easy", "five_minute")
    player.play_until("winner")
    assert player.simulator.picture().size == (width, height)


def test_without_a_backlight_pin_no_press_is_spent_on_waking(power_on, worked_wiring):
    del worked_wiring["CUBEMATCH_BACKLIGHT"]
    player = power_on("raspberry_pi_pico", settings=worked_wiring)
    player.leave_to_title()
    player.simulator.wait(48_000)
    player.press("a")
    assert player.scene != "title"


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("DISPLAY", None, "'raspberry_pi_pico' is not built in.*CUBEMATCH_DISPLAY"),
        ("DISPLAY", "SSD1306", "CUBEMATCH_DISPLAY is 'SSD1306', and must be one of"),
        ("WIDTH", None, "CUBEMATCH_WIDTH is missing"),
        ("HEIGHT", 64, "CUBEMATCH_HEIGHT is '64', and must be a whole number from 128"),
        ("ROTATION", 45, "CUBEMATCH_ROTATION must be 0, 90"),
        ("A", None, "CUBEMATCH_A is missing"),
        ("A", 6, "CUBEMATCH_A is '6', and this board has no such pin"),
        ("LINK_TX", "GP0", "CUBEMATCH_LINK_RX is missing"),
        ("B", "GP6", "CUBEMATCH_B and CUBEMATCH_A both use the pin GP6"),
        ("SCK", "GP13", "CUBEMATCH_SCK and CUBEMATCH_MOSI are not the pins of one SPI bus"),
    ],
)
def test_a_wrong_or_missing_setting_is_named(power_on, worked_wiring, name, value, message):
    settings = {key: v for key, v in (worked_wiring | {f"CUBEMATCH_{name}": value}).items() if v}
    with pytest.raises(UserError, match=message):
        power_on("raspberry_pi_pico", settings=settings).press("")


def test_an_unknown_board_is_named():
    with (
        Simulator(Board("acme_toy", "RP2040", (160, 128), (), {})) as simulator,
        pytest.raises(UserError, match="acme_toy"),
    ):
        simulator.step()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("CUBEMATCH_A = GP6", "line 1.*CUBEMATCH_A = GP6"),
        ("CUBEMATCH_A = 'GP6'", "CUBEMATCH_A must be a whole number or text in double quotes"),
        ('CUBEMATCH_BACKLITE = "GP6"', "did you mean CUBEMATCH_BACKLIGHT"),
        ('\ufeffCUBEMATCH_A = "GP6"', "BOM"),
    ],
)
def test_the_simulator_refuses_settings_that_a_board_would_misread(tmp_path, text, message):
    (tmp_path / "settings.toml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=message):
        read_settings(tmp_path / "settings.toml")


def test_the_docs_list_every_setting_and_the_installers_template_works(power_on, template_settings):
    assert [name for name in KNOWN if f"`{name.removeprefix('CUBEMATCH_')}`" not in PAGE] == []
    player = power_on("raspberry_pi_pico", settings=template_settings)
    player.start()
    assert player.scene == "play"
