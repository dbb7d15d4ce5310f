"""Who plays, and which game."""

from __future__ import annotations

from engine.cubes import NONE
from engine.table import LEVELS
from screens import seating
from screens.card import Card
from screens.catalogue import SILVER
from screens.menu import BACK, Menu
from screens.page import menu, paragraph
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
                return (
                    seating.start(app, kind, level) if (yield from _may_replace(app)) else "title"
                )
            if level in (NONE, BACK):
                break


def _may_replace(app: App) -> Script[bool]:
    if not app.keeper.has_game():
        return True
    stage = app.stage
    stage.page(word("replace.heading"))
    paragraph(stage.text(26 * stage.unit, 3), word("replace.question"))
    return (
        yield from menu(app, [word("replace.keep"), word("replace.start")], 64, 100).choose()
    ) == 1


def _ask_players(app: App, players: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    stage.page(word("players.heading"))
    side = stage.width // stage.cell // 3 * stage.cell
    stage.portrait("sun", side, 22 * unit)
    show_rival = _gallery(stage, ("normal", "moon", "plug"), stage.width - side, 22 * unit)
    entries = [word("players.one"), word("players.two")]
    if app.handheld.link_pins:
        entries.append(word("players.link"))
    return (yield from menu(app, entries, 58, 104).choose(players, show_rival))


def _ask_level(app: App, level: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    stage.page(word("level.heading"))
    show_face = _gallery(stage, LEVELS, stage.cell, stage.height // 2 - 16 * unit)
    entries = [word("level." + name) for name in LEVELS]
    levels = menu(app, entries, 14, 102, 2 * stage.cell - 16 * unit)
    record = app.keeper.profile.record
    for index in range(len(LEVELS)):
        won, lost = record[index * 2 : index * 2 + 2]
        if won or lost:
            row = levels.rows[index]
            line = stage.text(
                row.y + 10 * unit, 1, SILVER, 2 * stage.cell, stage.width - 2 * stage.cell
            )
            line.say(word("level.record", won, won + lost))
    return (yield from levels.choose(level, show_face))


def _gallery(stage: Stage, names: Sequence[str], middle: int, y: int) -> Callable[[int], None]:
    """Portraits in one place. Returns the function that picks which one shows."""
    frame = stage.portrait(names[0], middle, y)
    return lambda chosen: stage.portray(frame, names[chosen])


def _ask_kind(app: App) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    stage.page(word("kind.heading"))
    left = stage.cell + 3 * unit
    for index, key in enumerate(("kind.standard_is", "kind.five_minute_is")):
        y = (22 + index * 43) * unit
        Card(stage, 2 * unit, y + 4 * unit, stage.face + 5 * unit, NONE if index else 0)
        stage.text(y + 13 * unit, 2, SILVER, left, stage.width - left).say(word(key))
    entries = [word("kind.standard"), word("kind.five_minute")]
    return (yield from Menu(app, entries, (22 * unit, 65 * unit), left).choose())
