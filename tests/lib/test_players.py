"""Players, their stickers and the ladder."""

import pytest

from engine.profile import LADDER, LEVELS
from sim.paths import device_facts
from tests.rigging import game_of, stage_match

ART = device_facts("screens/catalogue.py")


def icons(player):
    player.simulator.settle()
    stage = player.stage
    return [t.tiles[0] for t in stage.painter.things if getattr(t, "sheet", 0) is stage.icons]


def win(player, level, help_=None):
    player.start(level, "five_minute")
    player.press("a")
    if help_:
        player.advance()
        player.press("start")
        player.pick(help_)
    stage_match(player, (0, 1, 2, 3))
    player.press("a a")
    assert player.scene == "winner"


@pytest.mark.parametrize(
    ("help_", "medal"),
    [(None, "GOLD_MEDAL"), ("pause.hint", "SILVER_MEDAL"), ("pause.undo", "SILVER_MEDAL")],
)
def test_a_win_earns_a_sticker_and_a_gold_one_without_help(player, power_on, help_, medal):
    win(player, "snooze", help_)
    assert ART[medal] in icons(player)
    again = power_on(nvm=player.simulator.chip.flash)
    again.pick("title.play", "players.one")
    assert icons(again) == [ART[medal]] + [ART["DOT"]] * 7
    assert again.word("level." + LEVELS[LADDER[1]]) in again.texts()


def test_help_is_not_forgotten_by_switching_off(power_on):
    player = power_on("pimoroni_picosystem")
    player.start("easy")
    player.press("a start")
    player.pick("pause.hint")
    again = power_on("pimoroni_picosystem", nvm=bytearray(player.simulator.chip.flash))
    again.press("")
    assert again.simulator.app.keeper.profile.helped


def test_each_player_has_their_own_stickers_and_helps(player, power_on):
    win(player, "snooze")
    player.pick("winner.to_title", "name.sun", "name.leaf", "title.settings", "settings.help_on")
    player.press("b")
    again = power_on(nvm=player.simulator.chip.flash)
    again.pick("title.play", "players.one")
    assert icons(again) == [ART["DOT"]] * 8
    players = again.simulator.app.keeper.profile.players
    assert [each.line_help for each in players] == [True, True, True, False]
    assert players[0].gold == 1 << LEVELS.index("snooze")


def test_two_people_have_their_faces_and_the_head_start_lasts_into_a_rematch(player, power_on):
    player.leave_to_title()
    player.pick("title.play", "players.two", "pair.youngest", "pair.youngest")
    player.pick("pair.head_start", "pair.head_start", "pair.start", "kind.standard")
    assert player.scene == "curtain" and "Drop" in player.texts()
    player.leave_to_title()
    again = power_on(nvm=player.simulator.chip.flash)
    again.pick("title.continue")
    again.press("a")
    assert {2, 3} <= set(icons(again)) and list(game_of(again).scores) == [2, 0]
    again.play_until("winner")
    again.pick("winner.rematch")
    assert list(again.view.scores) == [2, 0]


@pytest.mark.parametrize("level", LEVELS)
def test_every_opponent_plays_a_round(player, level):
    player.start(level, "five_minute")
    player.play_until("winner")
    record = player.simulator.app.keeper.profile.player().record
    assert sum(record) == sum(record[2 * LEVELS.index(level) :][:2]) == 1
