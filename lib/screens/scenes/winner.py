"""Game over: the winner, and a rematch."""

from __future__ import annotations

from micropython import const

from engine.game import REMATCH, STANDARD
from engine.profile import LEVELS
from screens.catalogue import DOT, HOME, PLAY, SPARK, STAR, YELLOW
from screens.flow import SHOW, WHOLE, arc, progress
from screens.menu import Menu
from screens.tunes import WIN
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_CONFETTI = const(10)


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    unit = stage.unit
    view = session.view()
    name = session.name(view.scorer)
    mine = view.scorer == view.seat and not session.rival.shares_screen
    middle = stage.width // 2
    stage.portrait(name, middle - 19 * unit, 14 * unit)
    stage.portrait("trophy", middle + 19 * unit, 14 * unit)
    if mine and session.is_saved():
        medal = DOT + app.player().sticker(LEVELS.index(session.rival.name))
        stage.icon(medal, middle + 15 * unit, 4 * unit)
    stage.text(52 * unit, 1, YELLOW).say(
        word("winner.you_win" if mine else "winner.wins", word("name." + name))
    )
    if view.kind == STANDARD:
        result = "%d : %d" % (view.scores[view.scorer], view.scores[1 - view.scorer])
        stage.text(64 * unit, size=2).say(result)
    app.sound(WIN)
    for pair in range(_CONFETTI // 2):
        # They rise along both edges, the highest first.
        x = (2 + pair % 2 * 8) * unit
        rest = (4 + pair * 16) * unit
        left = stage.icon(STAR, x, stage.height)
        right = stage.icon(SPARK, stage.width - 9 * unit - x, stage.height)
        for part in progress(220):
            y = stage.height + (rest - stage.height) * part // WHOLE - arc(part, 24 * unit)
            left.move(left.x, y)
            right.move(right.x, y)
            yield SHOW
    entries = [word("winner.rematch"), word("winner.to_title")]
    menu = Menu(app, entries, (PLAY, HOME), (90 * unit, 104 * unit))
    return session.propose(REMATCH) if (yield from menu.choose()) == 0 else "title"
