import random

import pytest

from engine.cubes import NONE
from sim.ship.art.drawings import SOURCES, read
from sim.ship.boards import BUTTONS, HANDHELDS
from tests.rigging import game_of, ready_to_match, redraw, stage_match, state

CAST = [figure.convert("RGBA") for figure in read(SOURCES / "cast18.txt").values()]


def symbols_on_glass(picture):
    """Reads the PyBadge's grid back from its pixels. A covered cell reads as NONE."""

    def shows(figure, cell):
        x, y = 3 + cell % 5 * 22, 2 + cell // 5 * 22
        return all(
            max(abs(a - b) for a, b in zip(color, picture.getpixel((x + u, y + v)), strict=False))
            < 9
            for u in range(18)
            for v in range(10)  # above the padlock
            if (color := figure.getpixel((u, v)))[3]
        )

    return [next((n for n, f in enumerate(CAST) if shows(f, cell)), NONE) for cell in range(25)]


@pytest.mark.parametrize("level", ["normal", None])
@pytest.mark.parametrize("kind", ["standard", "five_minute"])
def test_a_whole_game_by_buttons_shows_the_holders_side_at_every_turn(
    player, unhelped, level, kind
):
    player.start(level, kind)
    turns = 0
    while player.scene != "winner":
        if player.scene == "play" and not player.view.opening:
            now = game_of(player).round
            assert symbols_on_glass(player.simulator.picture()) == list(now.sides[now.turn])
            turns += 1
        player.advance()
    scores = list(game_of(player).scores)
    assert turns > 1 and max(scores) >= (5 if kind == "standard" else 1)
    winner = "Sun" if scores[0] > scores[1] else "Robo" if level else "Moon"
    assert ("You win!" if level and winner == "Sun" else f"{winner} wins!") in player.texts()
    seed = game_of(player).seed
    player.pick("winner.rematch")
    assert list(game_of(player).scores) == [0, 0] and game_of(player).seed != seed


@pytest.mark.parametrize("seed", range(5))
def test_random_presses_never_crash_or_strand_the_game(power_on, seed):
    player = power_on(HANDHELDS[seed].id, seed)
    simulator, rng, scenes = player.simulator, random.Random(seed), set()
    player.start()
    for _ in range(1000):
        button = rng.choices(BUTTONS, (4, 4, 4, 4, 14, 2, 0.3, 0.1))[0]
        button = button if button in simulator.wiring else "start"
        simulator.hold(button)
        simulator.step(rng.choice((1, 1, 1, 1, 2, 25)))
        simulator.hold(button, False)
        simulator.step(rng.choice((0, 0, 1, 3, 30)))
        scenes.add(simulator.app.scene)
    assert {"play", "pause"} <= scenes
    player.leave_to_title()
    player.start("normal", "five_minute")
    player.play_until("winner")


def test_cursors_wrap_and_a_held_direction_repeats(player, unhelped):
    player.start()
    player.press("a a")
    session = player.simulator.app.session
    session.cursor = 12
    player.press("up up up left left left")
    assert session.cursor == 24
    visited = set()
    player.simulator.on_frame = lambda: visited.add(session.cursor)
    player.simulator.hold("left")
    player.simulator.step(60)
    assert visited == {20, 21, 22, 23, 24}


def test_presses_faster_than_the_frames_all_count(player, unhelped):
    player.start()
    player.press("a")
    face = player.view.hand % 6 ^ 1
    cube = player.view.hand // 6
    for button in ("right", "a", "down", "down", "right"):
        player.simulator.hold(button)
        player.simulator.hold(button, False)
        player.simulator.chip.now += 15
    player.simulator.step(8)
    player.simulator.tap("a")
    assert game_of(player).round.poses[23] == cube * 6 + face


def test_a_bouncing_contact_is_one_press(player, unhelped):
    player.start()
    player.press("a a")
    for down in (True, False, True, False):
        player.simulator.hold("right", down)
        player.simulator.chip.now += 5
    player.simulator.step(4)
    assert player.simulator.app.session.cursor == 13


def test_a_refused_push_says_why_and_changes_nothing(player):
    player.start()
    player.press("a")
    before = state(game_of(player))
    player.aim(player.view.locked, 0)
    player.press("a")
    assert player.word("play.locked") in player.texts() and state(game_of(player)) == before


def test_holding_b_pauses_and_stays_paused(player):
    player.start()
    player.simulator.hold("b")
    player.simulator.step(90)
    assert player.scene == "pause"


@pytest.mark.parametrize("gap", [1, 5, 15])
def test_hammering_or_holding_a_does_not_open_the_curtain(player, gap):
    player.start(None)
    player.press("a")
    simulator = player.simulator
    for _ in range(20):
        simulator.tap("a")
        simulator.step(gap)
    simulator.hold("a")
    simulator.step(100)
    simulator.hold("a", False)
    assert simulator.app.scene == "curtain" and "Moon" in player.texts()
    player.press("a")
    assert player.scene == "play" and player.view.seat == 1


def test_a_press_skips_the_reveal_but_not_its_result(player):
    player.start()
    player.press("a")
    stage_match(player, (7, 1, 2, 3))
    for _ in range(2):  # the push, and the end of its animation
        player.simulator.tap("a")
    assert player.simulator.app.scene == "reveal" and not player.simulator.is_settled()
    player.simulator.tap("a")
    assert player.simulator.is_settled() and "2 points for Sun!" in player.texts()


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
@pytest.mark.parametrize("kind", ["standard", "five_minute"])
def test_every_level_plays_a_round_of_both_games(player, level, kind):
    player.start(level, kind)
    player.play_until("reveal")
    assert player.simulator.app.session.name(1) == level and sum(game_of(player).scores) > 0


def test_pausing_while_the_computer_thinks_works_at_once_and_does_not_change_its_move(power_on):
    games = []
    for interrupted in (False, True):
        player = power_on()
        player.start("expert")
        simulator = player.simulator
        simulator.tap("a")
        while simulator.app.mood != simulator.loader.modules["screens.flow"].THINKING:
            simulator.step()
        simulator.step(30)
        if interrupted:
            simulator.tap("start")
            assert simulator.app.scene == "pause" and "Give me a hint" not in player.texts()
        player.press("a" * interrupted)
        games.append(state(game_of(player)))
    assert games[0] == games[1]


@pytest.mark.parametrize("level", ["easy", None])
def test_a_hint_sets_up_the_winning_push(player, level):
    player.start(level)
    while player.scene != "play" or player.view.opening:
        player.advance()
    ready_to_match(game_of(player))
    redraw(player)
    seat = player.view.seat
    player.press("start")
    player.pick("pause.hint")
    player.press("a")
    assert player.scene == "reveal" and player.view.caller == seat


def test_after_a_new_deal_the_curtain_falls_even_if_the_same_player_opens(player):
    player.start(None)
    player.press("a a a")
    stage_match(player, (0, 1, 2, 3))
    player.press("a")
    assert player.scene == "reveal" and player.view.seat == 1
    player.press("a")
    assert player.scene == "curtain" and player.view.turn == 1


def test_a_new_game_replaces_the_saved_one_only_on_request(player):
    player.start()
    saved = game_of(player)
    player.leave_to_title()
    player.pick("title.play", "players.two", "pair.start", "kind.standard")
    player.press("a")  # a hasty one, on the entry that has the icon of going on
    assert player.scene == "play" and game_of(player) is saved
    player.leave_to_title()
    player.pick("title.play", "players.two", "pair.start", "kind.standard")
    player.press("b")
    player.pick("title.continue")
    assert game_of(player) is saved


def test_without_words_a_setting_shows_its_state(player):
    player.leave_to_title()
    player.simulator.loader.modules["screens.text"].Text.draw = lambda *_: None
    player.pick("title.settings")
    for _ in ("line help", "pace", "sound"):
        player.press("down")
        before = player.simulator.picture()
        player.press("a")
        assert player.simulator.picture() != before
        player.press("a")
        assert player.simulator.picture() == before


def test_presses_queued_in_one_menu_do_not_act_in_the_next(player):
    player.leave_to_title()
    player.pick("title.play")
    for _ in range(3):
        player.simulator.hold("a")
        player.simulator.hold("a", False)
        player.simulator.chip.now += 15
    player.simulator.step(5)
    assert player.word("level.heading") in player.texts()
