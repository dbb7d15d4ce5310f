import pytest

from sim.ship.files import BUILT_IN_BOARDS
from tests.rigging import stage_match


def listen(player):
    heard = []
    player.simulator.chip.sound = lambda note, envelope: note and heard.append((note, envelope))
    return heard


def notes_of(player, name):
    return bytes(filter(None, getattr(player.simulator.loader.modules["screens.tunes"], name)[::2]))


@pytest.mark.parametrize("board", BUILT_IN_BOARDS)
def test_each_event_has_its_sound_on_every_board(power_on, board):
    player = power_on(board)
    player.start()
    heard = listen(player)
    player.simulator.smooth = True
    player.simulator.rest_ms = 600
    player.press("a right")
    player.press("left")
    player.aim(player.view.locked, 0)
    player.press("a b")
    stage_match(player, (0, 1, 7, 3), (0, 4))
    player.press("a a")
    player.simulator.step(30)
    played = bytes(note for note, _ in heard)
    for name in ("STEP", "PUSH", "ARRIVAL", "REFUSAL", "MATCH", "STEAL", "WIN"):
        assert notes_of(player, name) in played, name


def test_the_amplifier_is_on_only_around_a_sound(player):
    outputs = player.simulator.chip.outputs
    player.press("")
    assert outputs == {"SPEAKER_ENABLE": False}
    player.simulator.tap("down")
    assert outputs["SPEAKER_ENABLE"]
    player.simulator.wait(400)
    assert not outputs["SPEAKER_ENABLE"]


def test_volume_and_mute_are_remembered(power_on):
    def level_after(keys):
        nonlocal player
        player.pick("title.settings")
        player.press(keys + " b")
        player = power_on(nvm=player.simulator.chip.flash)
        heard = listen(player)
        player.press("down")
        assert heard or not player.simulator.chip.outputs["SPEAKER_ENABLE"]
        return heard[0][1].attack_level if heard else 0

    player = power_on()
    player.leave_to_title()
    usual, loud, muted, unmuted = (level_after(keys) for keys in ("", "up a", "down a", "down a"))
    assert loud > usual > muted == 0 and unmuted == loud


def test_a_thumby_whose_backlight_holds_the_speakers_channel_plays_in_silence(power_on):
    def refuse(pin):
        raise RuntimeError("All timers in use")

    player = power_on("tinycircuits_thumby_color")
    player.simulator.loader.stand_in("audiopwmio").PWMAudioOut = refuse
    player.leave_to_title()
    player.pick("title.settings")
    assert (
        "Sound: on" not in player.texts()
        and "without sound" in player.simulator.loader.serial.getvalue()
    )
