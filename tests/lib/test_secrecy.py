"""Two games that differ only in what a player may not know must look the same, frame by frame."""

import random
import re

import pytest

from engine.cubes import FACES, mirror
from sim.paths import DRIVE
from tests.rigging import change_secrets, game_of, put, ready_to_match, restart_record


def alter(player, seat, keep=()):
    change_secrets(game_of(player), seat, random.Random(1), keep)
    restart_record(player.simulator.app.session._table)


def film(player, keys):
    frames = []
    simulator = player.simulator
    simulator.smooth = True
    simulator.on_frame = lambda: frames.append(simulator.picture().tobytes())
    player.press(keys)
    return frames


@pytest.mark.parametrize("kind", ["standard", "five_minute"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_whole_turn_from_curtain_to_curtain_shows_no_secret(power_on, kind, seat):
    films = []
    for altered in (False, True):
        player = power_on(seed=5)
        player.start(None, kind)
        for _ in range(4 - 2 * seat):
            player.advance()
        assert player.scene == "curtain" and game_of(player).round.turn == seat
        player.simulator.app.session.cursor = 22
        if altered:
            alter(player, seat)
        films.append(film(player, "a right down a left b up a right start down a b a start a a a"))
        assert player.scene == "curtain"
    assert len(set(films[0])) > 30 and films[0] == films[1]


def test_the_computers_push_shows_no_secret(power_on):
    films = []
    for altered in (False, True):
        player = power_on(seed=5)
        player.start()
        rival = player.simulator.app.session.rival
        rival.next_move = lambda: 7 * 6  # the same push in both, as a push is public
        if altered:
            alter(player, 0, keep=(0, mirror(7)))
        films.append(film(player, "start a a"))
        assert player.view.locked == mirror(7)
    assert len(set(films[0])) > 20 and films[0] == films[1]


def test_the_comparison_would_notice_a_change_that_is_no_secret(power_on):
    pictures = []
    for altered in (False, True):
        player = power_on(seed=5)
        player.start()
        now = game_of(player).round
        if altered:
            put(game_of(player), 0, 9, next(p for p in range(150) if FACES[p] != now.sides[0][9]))
        restart_record(player.simulator.app.session._table)
        pictures.append(film(player, "start a"))
    assert pictures[0] != pictures[1]


def test_line_help_and_the_hint_show_no_secret(power_on):
    films = []
    for altered in (False, True):
        player = power_on(seed=5)
        player.start()
        player.press("a")
        ready_to_match(game_of(player))
        if altered:
            alter(player, 0)
        restart_record(player.simulator.app.session._table)
        films.append(film(player, "start a right down down a b start down a right"))
        assert player.simulator.app.keeper.profile.player().line_help
    assert len(set(films[0])) > 20 and films[0] == films[1]


def test_no_scene_reaches_past_the_sessions_view():
    keepers = {"session.py", "seats.py", "seating.py", "cable.py", "keeper.py", "boot.py"}
    files = [path for path in (DRIVE / "lib/screens").rglob("*.py") if path.name not in keepers]
    lesson = "practice.py"  # it has a table of its own, with no secrets
    reaching = r"(?<!engine)\._?table\b|\.views\b|\.record\.game|session\._"
    assert [p.name for p in files if re.search(reaching, p.read_text("utf-8"))] in ([], [lesson])
