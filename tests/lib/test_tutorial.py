"""The tutorial and the puzzles, played by following the hand or by thinking."""

from itertools import cycle

import pytest

from engine import puzzles
from engine.cubes import FACES, NONE
from engine.profile import PER_SET, SETS
from sim.paths import device_facts
from tests.rigging import game_of, state

ART = device_facts("screens/catalogue.py")


def me(player):
    return player.simulator.app.keeper.profile.player()


def answers(number):
    game = puzzles.set_up(number)
    return [move for move in range(150) if puzzles.is_answer(number, game, move)]


def push_wrongly(player):
    view = player.view
    player.aim(next(c for c in range(24, 0, -1) if view.side[c] != NONE and c != view.locked), 0)
    player.press("a")


def test_it_begins_with_a_five_and_needs_no_word_to_follow(power_on):
    player = power_on()
    player.press("a")
    player.simulator.loader.modules["screens.text"].Text.say = lambda *_: None
    player.press("a")
    fives = []
    for _ in player.take_tutorial():
        view = player.view
        if player.scene == "reveal":
            fives.append((view.scorer, view.points))
        assert not player.texts()
    assert player.scene == "title" and fives == [(0, 2), (1, 2)]
    assert power_on(nvm=player.simulator.chip.flash).scene == "title"


def test_the_hand_turns_into_the_button_to_press_and_leads_back_from_a_wrong_face(player):
    player.pick("English", "welcome.learn")
    player.press("right a")
    for presses in ("", "down"):
        player.press(presses)
        assert player.guide().tiles[0] == ART["BUTTON_B"]
        assert "Ⓑ Another picture" in player.texts()
    ways = cycle(["right"] * 5 + ["down"])
    for _ in range(60):  # a child who wanders until a button shows, and presses that
        button = {ART["BUTTON_A"]: "a", ART["BUTTON_B"]: "b"}.get(player.guide().tiles[0])
        player.press(button or next(ways))
        if me(player).lesson:
            break
    assert me(player).lesson == 1


def test_the_guide_dims_what_is_beside_the_point_until_the_push(player):
    player.pick("English", "welcome.learn")
    player.press("right")  # to a wrong face
    grid = next(t for t in player.stage.painter.things if len(getattr(t, "tiles", "")) == 25)
    lit = [tile & 15 for tile in grid.tiles if tile & ~15 == ART["GLOW"]]
    assert len(lit) >= 4 and set(lit) == {FACES[player.view.hand]}
    assert sum(tile & ~15 == ART["DIM"] for tile in grid.tiles) > 15
    player.press("left a a")
    assert me(player).lesson == 1 and not any(tile & ~15 == ART["DIM"] for tile in grid.tiles)


def test_without_words_each_opponent_and_each_set_of_puzzles_looks_different(player):
    player.leave_to_title()
    player.simulator.loader.modules["screens.text"].Text.draw = lambda *_: None
    player.pick("title.play", "players.one")
    faces = set()
    for _ in range(8):
        faces.add(player.simulator.picture().crop((0, 18, 80, 54)).tobytes())
        player.press("right")
    player.leave_to_title()
    player.pick("title.puzzles")
    signs = [t for t in player.stage.painter.things if getattr(t, "tiles", 0)]
    ideas = {sign.tiles[0] for sign in signs if sign.x == min(each.x for each in signs)}
    assert len(faces) == 8 and len(ideas) == SETS


def test_it_is_taken_up_where_it_was_left_and_keeps_the_saved_game(player, power_on):
    player.start()
    player.leave_to_title()
    saved = state(player.simulator.app.keeper.table.record.game)
    player.pick("title.tutorial")
    player.follow_the_hand()
    assert me(player).lesson == 1
    player.leave_to_title()
    again = power_on(nvm=player.simulator.chip.flash)
    again.pick("title.tutorial")
    assert again.word("learn.pass") in again.texts()
    again.leave_to_title()
    again.pick("title.continue")
    assert state(game_of(again)) == saved


def test_every_puzzle_can_be_solved_by_buttons_and_stays_ticked(player, power_on):
    player.leave_to_title()
    player.pick("title.puzzles")
    for number in range(SETS * PER_SET):
        if number % PER_SET == 0:
            assert player.scene == "puzzles"
            player.press("a")
        player.aim(*divmod(answers(number)[-1], 6))
        player.press("a")
        if number // PER_SET == SETS - 1:
            player.advance()
    again = power_on(nvm=player.simulator.chip.flash)
    again.press("")
    assert list(me(again).solved) == [0x7F] * SETS


def test_a_wrong_push_starts_the_puzzle_again_and_after_three_the_hand_helps(player):
    player.leave_to_title()
    player.pick("title.puzzles")
    player.press("a")
    side = bytes(player.view.side)
    for _ in range(3):
        with pytest.raises(StopIteration):
            player.hand_points_at()
        push_wrongly(player)
        assert bytes(player.view.side) == side and not me(player).solved[0]
    player.follow_the_hand()
    assert me(player).solved[0] == 1
