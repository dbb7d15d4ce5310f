"""Visits every screen, yielding its name while it shows."""

from functools import cache

from engine.link.channel import OTHER_VERSION, OUT_OF_STEP
from engine.review import Review
from sim.front.shortcuts import open_review
from sim.lab.autoplay import Pair
from tests.rigging import (
    ROW,
    crash_at_next_frame,
    game_of,
    ready_to_make_their_five,
    ready_to_match,
    redraw,
    restart_record,
    sloppy_rounds,
    stage_match,
)

ONE_OF_EACH_SIZE = (
    "tinycircuits_thumby_color",
    "pybadge",
    "waveshare-1.14",
    "pimoroni_picosystem",
    "pajenicko_picopad",
)
MINE, THEIRS, NOBODYS = (7, 1, 2, 3), (0, 1, 7, 3), (0, 1, 2, 3)


def tour(player):
    player.press("")
    if not player.simulator.app.keeper.profile.language:
        yield "language"
        player.press("a")
    yield "welcome"
    player.press("a right a")
    yield "tutorial-wrong-face"
    player.press("b left")
    for number, _ in enumerate(player.take_tutorial(), 1):
        yield f"tutorial-{number:02}"
    yield "title"
    yield from puzzles(player)
    player.pick("name.sun")
    yield "who"
    player.press("b")
    player.stage.has_theme, player.stage.dress = True, (lambda theme: None)
    player.pick("title.settings")
    yield "settings"
    player.pick("settings.theme_on")
    player.pick("settings.help_on", "settings.pace_calm", "settings.sound_on")
    yield "settings-changed"
    player.pick(
        "settings.help_off", "settings.pace_fast", "settings.sound_off", "settings.language"
    )
    player.press("b b")
    player.pick("title.play")
    yield "players"
    player.pick("players.one")
    for step in range(1, 9):
        yield f"ladder-{step}"
        player.press("right")
    player.pick("level.normal")
    yield "kind"
    player.pick("kind.standard")
    yield "opening"
    player.press("a")
    yield "choose-face"
    player.aim(player.view.locked, 0)
    player.press("a")
    yield "locked"
    player.press("b")
    redraw(player)
    player.aim(0, 0)
    player.press("a")
    yield "gap"
    player.press("down right")
    player.simulator.step(2)
    yield "choose-slot"
    player.press("start")
    yield "pause"
    player.pick("pause.rules")
    for number in range(1, 7):
        yield f"rules-{number}"
        player.press("a")
    for name, cards in (("hint-risky", THEIRS), ("hint", MINE)):
        player.press("b")
        ready_to_match(game_of(player), 7, cards)
        redraw(player)
        player.simulator.step(4)
        yield "line-help"
        player.press("start")
        player.pick("pause.hint")
        yield name
        player.press("start")
    player.press("b")
    game_of(player).round.hand = 0
    redraw(player)
    player.advance()
    player.press("start")
    yield "pause-undo"
    player.pick("pause.undo")
    player.press("start")
    game_of(player).until_offer = 0
    player.simulator.app.session._table.update_views()
    player.press("a")
    yield "offer"
    player.pick("offer.play_on")
    for name, cards, scores in (
        ("one-point", NOBODYS, (0, 0)),
        ("steal", THEIRS, (1, 0)),
        ("two-points", MINE, (4, 2)),
    ):
        while player.view.opening:
            player.press("a")
        stage_match(player, cards, scores)
        player.press("a")
        yield name
        player.press("left" if name == "two-points" else "a")
    yield "far-side"
    player.press("a")
    yield "you-win"
    player.pick("winner.to_title", "title.play", "players.one")
    player.point_at("level.normal")
    yield "level-record"
    player.press("b b")
    player.pick("title.play", "players.two", "pair.head_start")
    yield "pair"
    player.pick("pair.start", "kind.five_minute")
    yield "curtain-youngest"
    for name, cards in (("five-minute-win", THEIRS), ("five-minute-steal", MINE)):
        player.press("a a")
        yield "curtain"
        player.press("a")
        yield "five-minute"
        game = game_of(player)
        player.simulator.app.session.rival.shares_screen = (
            False  # no curtain while the rigged grid is redrawn
        )
        stage_match(player, cards)
        player.press("a")
        assert game.round.caller == 1
        yield name
        player.simulator.app.session.rival.shares_screen = True
        player.press("a a")
    player.press("a start")
    player.leave_to_title()
    yield "title-continue"
    player.pick("title.play", "players.two", "pair.start", "kind.standard")
    yield "replace"
    player.press("b")


def puzzles(player):
    player.pick("title.puzzles")
    player.press("a")
    for push in (player.good_move(), (24, 0)):
        player.aim(*push)
        player.press("a")
    player.leave_to_title()
    player.pick("title.puzzles")
    yield "puzzles"
    for row, idea in enumerate(("gap", "lock", "safe", "card", "two"), 1):
        player.press(["down"] * row + ["a"])
        yield f"puzzle-{idea}"
        player.leave_to_title()
        player.pick("title.puzzles")
    player.press("b")


@cache
def round_that_begins_with(kind):
    firsts = ((next(filter(None, Review(r).moments()), None), r) for r in sloppy_rounds())
    return next(record for moment, record in firsts if moment and moment.kind == kind)


def reviews(player):
    """A sample of each kind of moment, from rounds that sloppy players have played."""
    simulator = player.simulator
    for kind, name in enumerate(("missed", "handed", "bait", "made", "robbed")):
        record = round_that_begins_with(kind)
        open_review(simulator, record)
        player.press("")
        yield f"review-{name}"
    player.press("right")
    yield "review-five"
    player.press("right")
    yield "review-start"
    player.press("right right right")
    yield "review-push"
    player.simulator.app.session = None
    player.simulator.app.turn_to("title")
    player.simulator.step()
    player.start()
    player.press("a")
    ready_to_make_their_five(player)
    simulator.tap("a")
    while not any(thing.tiles[ROW[4]] == 0 for thing in grids(player)[1::2]):
        simulator.step()
    simulator.step(9)
    yield "made-by"
    player.leave_to_title()


def remarks(player):
    """The computer's, when it is about to win a round and when it is far behind."""
    for key in ("glad", "worried"):
        player.start()
        player.press("a")
        game = game_of(player)
        game.scores[0] = 3
        game.round.turn = 1
        if key == "glad":
            ready_to_match(game)
        restart_record(player.simulator.app.session._table)
        player.simulator.app.turn_to("play")
        while player.word(f"play.{key}") not in " ".join(player.texts()):
            player.simulator.step()
        yield key
    player.leave_to_title()


def grids(player):
    return [
        thing for thing in player.stage.painter.things if len(getattr(thing, "tiles", "")) == 25
    ]


def detours(player):
    """The screens that need a fault or a later version's save. Starts and ends at the title."""
    simulator = player.simulator
    simulator.app.keeper.newer = True
    simulator.app.scene, simulator.app._script = "welcome", None
    simulator.step()
    yield "newer-save"
    player.pick("newer.erase")
    for name in ("error", "error-again"):
        crash_at_next_frame(player)
        yield name
        player.simulator.tap("a")
        player.leave_to_title()


def linked_tour(player, other):
    """The link's screens. `other` is a second handheld. Starts at the title."""
    simulator = player.simulator
    pin = simulator.chip.Pin
    simulator.app.handheld.link_pins = simulator.app.handheld.link_pins or (pin("TX"), pin("RX"))
    pair = Pair(player, other)
    player.choose_link()
    yield "link-searching"
    other.choose_link()
    pair.wait(600)
    yield "link-found"
    player.pick("kind.five_minute")
    pair.wait(600)
    player.press("a")
    yield "link-their-turn"
    pair.pull_out()
    pair.wait()
    yield "link-lost"
    pair.plug_in()
    pair.play_to_the_end()
    player.pick("winner.rematch")
    yield "link-asked"
    other.leave_to_title()
    pair.wait(1500)
    yield "link-left"
    for name, reason in (("link-version", OTHER_VERSION), ("link-out-of-step", OUT_OF_STEP)):
        player.choose_link()
        simulator.app.cable.link.channel.end(reason)
        pair.wait(1500)
        yield name


def every_screen(player, other):
    yield from tour(player)
    yield from reviews(player)
    yield from remarks(player)
    yield from detours(player)
    yield from linked_tour(player, other)
