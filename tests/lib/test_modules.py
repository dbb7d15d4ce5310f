"""Which modules are in memory, and how to add a scene."""

from io import BytesIO
from pathlib import Path

import pytest

from sim.paths import DRIVE
from sim.ship.bytecode import CIRCUITPYTHON
from sim.ship.files import drive_files


def loads_during(player, action):
    loader, names = player.simulator.loader, []
    run = loader._run_file
    loader._run_file = lambda file, module: (names.append(file), run(file, module))
    action()
    return names


def test_the_computer_and_the_menus_are_never_in_memory_together(player):
    together = []
    modules = player.simulator.loader.modules
    libraries = {"adafruit_display_text", "adafruit_displayio_layout"}
    player.simulator.on_frame = lambda: together.append(
        ("engine.threats" in modules) + any(name in modules for name in libraries)
    )
    player.start("expert", "five_minute")
    player.press("a start")
    player.pick("pause.rules")
    player.press("b b")
    player.play_until("winner")
    assert max(together) == 1 and "engine.restore" not in modules


def test_a_rematch_loads_the_computer_once_and_a_turn_loads_nothing(player):
    player.start("expert", "five_minute")
    player.play_until("winner")
    loaded = loads_during(player, lambda: (player.pick("winner.rematch"), player.press("a")))
    assert loaded.count("engine/threats.py") == 1
    assert loads_during(player, player.advance) == []


@pytest.mark.parametrize("level", ["ladder1", "expert"])
def test_the_reveal_loads_before_its_turn_and_in_the_computer_s_place(player, level):
    simulator, seen = player.simulator, set()
    modules = simulator.loader.modules
    player.start(level, "five_minute")
    simulator.on_frame = lambda: seen.add(
        (simulator.app.scene, "screens.scenes.reveal" in modules, "engine.threats" in modules)
    )
    player.play_until("reveal")
    assert ("play", True, False) in seen and ("play", True, True) not in seen


def test_the_title_waits_for_no_code_that_only_a_game_needs(player, power_on):
    player.start("expert")
    player.simulator.save_now()
    again = power_on(nvm=player.simulator.chip.flash)
    again.simulator.step(2)
    assert again.simulator.app.scene == "title"
    assert not {"engine.game", "screens.page"} & set(again.simulator.loader.modules)
    assert again.word("title.continue") in again.texts()
    again.simulator.step(40)
    assert again.simulator.app.keeper.table.level == player.simulator.app.keeper.table.level


def test_a_saved_game_is_ready_before_the_menus_for_a_new_one(player, power_on):
    player.start("expert")
    player.simulator.save_now()
    simulator = power_on(nvm=player.simulator.chip.flash).simulator
    simulator.step(2)
    loaded = simulator.loader.modules
    for _ in range(40):
        simulator.step()
        assert simulator.app.keeper.table or "screens.page" not in loaded
    assert "screens.scenes.new_game" in loaded


def test_running_out_of_memory_while_fetching_ahead_costs_nothing(player, power_on):
    player.start("easy")
    player.simulator.save_now()
    again = power_on(nvm=player.simulator.chip.flash)
    again.simulator.step(2)
    loader = again.simulator.loader
    run = loader._run_file

    def refuse(file, module):
        raise MemoryError

    loader._run_file = refuse
    again.simulator.step(5)
    loader._run_file = run
    assert "screens.page" not in loader.modules
    again.start("expert")
    assert again.scene == "play" and not loader.serial.getvalue()


def names_in(bytecode):
    """The table at the head of an .mpy file, without the names that every firmware has."""
    file = BytesIO(bytecode[4:])

    def number():
        value, byte = 0, 128
        while byte & 128:
            (byte,) = file.read(1)
            value = value << 7 | byte & 127
        return value

    count, _ = number(), number()
    return {file.read(size // 2 + 1)[:-1] for _ in range(count) if (size := number()) % 2 == 0}


def test_the_names_stay_below_the_firmware_s_next_pool():
    """A PicoSystem's firmware has about 225 of them itself, and room for 1,260 more."""
    for_others = ("wired", "chips", "slow_panel", "stick", "word_index", "check")
    names = set()
    for path, content in drive_files(CIRCUITPYTHON, False).items():
        if path.endswith(".mpy") and Path(path).stem not in for_others:
            module = path.removeprefix("lib/")[:-4].removesuffix("/__init__").replace("/", ".")
            names |= names_in(content) | {path.encode(), module.encode()}
    assert b"load_ahead" in names and len(names) <= 1485


def test_nothing_else_unloads():
    files = [*(DRIVE / "lib").rglob("*.py"), *(DRIVE / "engine").rglob("*.py")]
    assert [path.name for path in files if "del sys.modules" in path.read_text()] == ["modules.py"]


def test_the_scene_in_the_docs_runs(power_on, own_drive):
    page = (Path(__file__).parents[2] / "docs" / "changing.md").read_text(encoding="utf-8")
    (own_drive / "lib/screens/scenes/zoo.py").write_text(page.split("```python")[1].split("```")[0])
    player = power_on()
    player.leave_to_title()
    player.simulator.app.scene, player.simulator.app._script = "zoo", None
    player.simulator.step()
    first = player.simulator.picture()
    player.press("right")
    assert player.texts()[0] == "Zoo" and player.simulator.picture() != first
    player.press("b")
    assert player.scene == "title"
