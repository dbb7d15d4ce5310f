import pytest

from tests.rigging import state


def test_it_is_offered_once_and_lasts_about_a_minute_at_a_readers_pace(power_on):
    player = power_on()
    player.press("a a")
    began, said = player.simulator.chip.now, []
    for _ in player.take_tutorial():
        said += player.texts()
        player.simulator.wait(2400)  # to read two lines
    assert player.scene == "title" and 45_000 < player.simulator.chip.now - began < 90_000
    for lesson in ("mirrored", "hand_over", "locked", "not_gap_yet", "own_card", "steal"):
        assert player.word(f"tutorial.{lesson}") in said
    assert power_on(nvm=player.simulator.chip.flash).scene == "title"


@pytest.mark.parametrize("button", ["b", "start"])
@pytest.mark.parametrize("steps", [0, 5, 9, 16])
def test_it_can_be_left_anywhere_and_keeps_the_saved_game(player, button, steps):
    player.start()
    player.leave_to_title()
    saved = state(player.simulator.app.keeper.table.record.game)
    player.pick("title.tutorial")
    lesson = player.take_tutorial()
    for _ in range(steps + 1):
        next(lesson)
    player.press(button)
    assert player.word("tutorial.leave") in player.texts()
    player.press(button)
    assert player.scene == "title" and state(player.simulator.app.keeper.table.record.game) == saved
