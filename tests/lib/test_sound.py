import pytest

from sim.ship.boards import BUILT_IN
from tests.rigging import stage_match


def listen(player):
    heard = []
    player.simulator.chip.sound = lambda note, envelope: note and heard.append((note, envelope))
    return heard


def notes_of(player, name):
    return bytes(filter(None, getattr(player.simulator.loader.modules["screens.tunes"], name)[::2]))


@pytest.mark.parametrize("board", BUILT_IN)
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
    assert outputs == {"PA27": False}
    player.simulator.tap("down")
    assert outputs["PA27"]
    player.simulator.wait(400)
    assert not outputs["PA27"]


def test_volume_and_mute_are_remembered(power_on):
    def level_after(keys):
        nonlocal player
        player.pick("title.settings")
        player.press(keys + " b")
        player = power_on(nvm=player.simulator.chip.flash)
        heard = listen(player)
        player.press("down")
        assert heard or not player.simulator.chip.outputs["PA27"]
        return heard[0][1].attack_level if heard else 0

    player = power_on()
    player.leave_to_title()
    usual, loud, muted, unmuted = (level_after(keys) for keys in ("", "up a", "up up a", "up up a"))
    assert loud > usual > muted == 0 and unmuted == loud


def test_the_speaker_is_silent_while_the_flash_is_erased(player):
    chip, events = player.simulator.chip, []
    chip.sound = lambda note, envelope: events.append((note, chip.now))
    chip.flash_written = lambda: events.append(("erase", chip.now))
    player.start()
    player.press("a start")
    before = [(events[n - 1], when) for n, (what, when) in enumerate(events) if what == "erase"]
    assert before and all(note == 0 and when - then > 80 for (note, then), when in before)
