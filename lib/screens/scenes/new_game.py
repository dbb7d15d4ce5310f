"""Who plays, and which game."""

from __future__ import annotations

from engine.cubes import NONE
from engine.table import LEVELS
from screens.parts import seating
from screens.parts.card import Card
from screens.parts.menu import BACK, choose
from screens.parts.page import page
from screens.sheets import INK, SILVER, Sheet
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage


def run(app: App) -> Script[str]:
    players = 0
    while True:
        players = yield from _ask_players(app, players)
        if players == BACK:
            return "title"
        if players == 2:
            return seating.link(app)
        level = NONE
        while True:
            if players == 0:
                level = yield from _ask_level(app, 0 if level == NONE else level)
            kind = BACK if level == BACK else (yield from _ask_kind(app))
            if kind != BACK:
                return seating.start(app, kind, level)
            if level in (NONE, BACK):
                break


def _ask_players(app: App, players: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    page(stage, word("players.heading"))
    middle = stage.width // 2
    stage.picture("sun", middle - 22 * unit, 23 * unit)
    show_rival = _gallery(stage, ("normal", "moon", "plug"), middle + 22 * unit, 23 * unit)
    entries = [word("players.one"), word("players.two")]
    if app.handheld.link_pins:
        entries.append(word("players.link"))
    return (yield from choose(app, entries, 64 * unit, players, show_rival))


def _ask_level(app: App, level: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    page(stage, word("level.heading"))
    show_face = _gallery(stage, LEVELS, stage.width // 2 - 40 * unit, 45 * unit)
    left = stage.width // 2 - 22 * unit
    record = app.keeper.profile.record
    for index in range(len(LEVELS)):
        stage.box(left, (19 + 22 * index) * unit, 80 * unit, 21 * unit, INK)
        won, lost = record[index * 2 : index * 2 + 2]
        if won or lost:
            line = stage.text((30 + 22 * index) * unit, 1, SILVER, left, 80 * unit)
            line.say(word("level.record", won, won + lost))
    entries = [word("level." + name) for name in LEVELS]
    return (
        yield from choose(
            app, entries, 20 * unit, level, show_face, 2 * left + 68 * unit - stage.width, 22
        )
    )


def _gallery(stage: Stage, names: Sequence[str], middle: int, y: int) -> Callable[[int], None]:
    """Portraits in one place. Returns the function that picks which one shows."""
    frame = stage.picture(names[0], middle, y)
    shown = 0

    def show(chosen: int) -> None:
        nonlocal shown
        if chosen != shown:
            shown = chosen
            frame.bitmap = Sheet(names[chosen] + str(stage.unit)).bitmap
            frame[0] = 0  # not every displayio redraws for a new bitmap alone

    return show


def _ask_kind(app: App) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    page(stage, word("kind.heading"))
    stage.load_cubes()
    cards = Sheet("cards%d" % stage.cell)
    for index, key in enumerate(("kind.standard_is", "kind.five_minute_is")):
        y = (22 + index * 44) * unit
        Card(stage, cards, 4 * unit, y + 4 * unit, NONE if index else 0)
        stage.text(y + 13 * unit, 2, SILVER, 27 * unit, stage.width - 29 * unit).say(word(key))
    entries = [word("kind.standard"), word("kind.five_minute")]
    return (yield from choose(app, entries, 22 * unit, left=25 * unit, spacing=44))
