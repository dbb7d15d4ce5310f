"""Line help, hints, undo, the review and the pace, as a player meets them."""

import pytest

from engine.cubes import NONE
from sim.paths import device_facts
from tests.rigging import (
    ROW,
    game_of,
    ready_to_make_their_five,
    ready_to_match,
    redraw,
    stage_match,
    state,
)

ART = device_facts("screens/catalogue.py")


def grid_of(player):
    cubes, marks = (t for t in player.stage.painter.things if len(getattr(t, "tiles", "")) == 25)
    return cubes.tiles, marks.tiles


def marks_shown(player):
    things = player.stage.painter.things
    return {
        tile for t in things if getattr(t, "sheet", 0) is player.stage.marks for tile in t.tiles
    }


@pytest.fixture
def near_a_five(player):
    player.start()
    player.press("a")
    ready_to_match(game_of(player))
    redraw(player)
    return player


def test_the_chosen_face_lights_its_likes_and_its_line_and_the_five_beckons(near_a_five):
    player = near_a_five
    cubes, marks = grid_of(player)
    assert {c for c in range(25) if cubes[c] == 7 | ART["GLOW"]} == {
        c for c in range(25) if player.view.side[c] == 7
    }
    assert [marks[cell] for cell in ROW] == [ART["LIT"]] * 4 + [ART["WANTED"]]
    seen = set()
    player.simulator.on_frame = lambda: seen.update(marks_shown(player))
    player.simulator.step(30)
    player.press("a")
    assert ART["BECKON"] in seen and player.simulator.app.session.cursor == ROW[4]


def test_line_help_is_turned_off_in_the_settings_and_stays_off(near_a_five, power_on):
    player = near_a_five
    player.press("start")
    player.pick("pause.settings", "settings.help_on")
    player.press("b b")
    assert max(grid_of(player)[0]) <= ART["HOLE"] and set(grid_of(player)[1]) == {NONE}
    player.start()  # a rigged grid is no game that a save could hold
    player.leave_to_title()
    again = power_on(nvm=player.simulator.chip.flash)
    assert again.scene == "title" and not again.simulator.app.keeper.profile.player().line_help


@pytest.mark.parametrize(("cards", "key"), [((7, 1, 2, 3), "hint"), ((0, 1, 2, 3), "hint_risky")])
def test_a_hint_shows_its_line_and_warns_of_a_picture_that_is_not_mine(near_a_five, cards, key):
    player = near_a_five
    game_of(player).round.cards[:] = bytes(cards)
    redraw(player)
    player.press("start")
    player.pick("pause.hint")
    assert player.word(f"play.{key}") in player.texts()
    assert [grid_of(player)[1][cell] for cell in ROW[:4]] == [ART["LIT"]] * 4


def test_undo_takes_back_my_push_and_its_reply_and_survives_a_restart(power_on):
    player = power_on("pimoroni_picosystem")
    player.start("expert")
    player.press("a")
    mine = state(game_of(player))
    player.advance()
    replied = state(game_of(player))
    player.press("start")
    player.pick("pause.undo")
    again = power_on("pimoroni_picosystem", nvm=bytearray(player.simulator.chip.flash))
    again.pick("title.continue")
    assert state(game_of(player)) == state(game_of(again)) == mine
    player.advance()
    assert state(game_of(player)) == replied


def test_two_people_have_no_undo(player):
    player.start(None)
    for _ in range(7):
        player.advance()
    player.press("start")
    assert player.word("pause.undo") not in player.texts()


def test_a_five_that_the_other_push_made_is_explained(player):
    player.start()
    player.press("a")
    ready_to_make_their_five(player)
    said = set()
    player.simulator.on_frame = lambda: said.update(player.texts())
    player.press("a")
    assert player.view.caller == 1
    assert player.word("reveal.made_by", "Sun") in said


def test_the_review_steps_through_a_round_jumps_to_its_moments_and_leads_on(player):
    player.start("expert")
    player.play_until("reveal")
    pushes = player.simulator.app.session._table.record.length
    player.press("b")
    assert player.scene == "review"
    pictures = set()
    for _ in range(pushes + 9):
        player.press("right")
        pictures.add(player.simulator.picture().tobytes())
    assert len(pictures) > pushes
    player.press("down")
    assert not any(text.endswith("pushed here.") for text in player.texts())
    player.press("b")
    assert player.scene == "play" and game_of(player).number == 1


def test_the_review_opens_no_round_that_is_still_being_played(player):
    player.start()
    with pytest.raises(ValueError, match="not over"):
        player.simulator.app.session.look_back(lambda record: record)


def test_a_turn_holds_a_second_and_a_half_of_waiting_and_less_when_fast(power_on):
    waits = []
    for fast in (False, True):
        player = power_on()
        player.start()
        player.press("a")
        player.simulator.app.keeper.profile.fast = fast
        player.simulator.app.apply_settings()
        player.aim(*player.good_move())
        player.simulator.smooth = True
        began = player.simulator.chip.now
        player.press("a")
        waits.append(player.simulator.chip.now - began)
    assert waits[1] < 0.7 * waits[0] and waits[0] <= 1500


def test_a_samd51_writes_as_the_celebration_begins_and_shows_a_mark(player):
    player.start()
    player.press("a")
    stage_match(player, (7, 1, 2, 3))
    writes = []

    def note():
        mark = player.stage.painter.things[-1]
        writes.append((player.simulator.app.scene, bytes(mark.tiles), player.texts()))

    player.simulator.chip.flash_written = note
    player.press("a")
    ((scene, mark, texts),) = writes
    assert (scene, mark) == ("reveal", bytes((ART["DISK"],))) and "MATCH!" not in texts
