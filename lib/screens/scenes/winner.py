"""Game over: the winner, and a rematch."""

from __future__ import annotations

from micropython import const

from engine.game import REMATCH, STANDARD
from screens.flow import SHOW
from screens.parts import seating
from screens.parts.menu import choose
from screens.sheets import SPARK, STAR, YELLOW
from screens.tunes import WIN
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_CONFETTI = const(10)
_FRAMES = const(48)


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    unit = stage.unit
    view = session.view()
    name = session.name(view.scorer)
    middle = stage.width // 2
    champion = stage.picture(name, middle - 19 * unit, 14 * unit)
    stage.picture("trophy", middle + 19 * unit, 14 * unit)
    stage.text(52 * unit, 1, YELLOW).say(word("winner.wins", word("name." + name)))
    if view.kind == STANDARD:
        result = "%d : %d" % (view.scores[view.scorer], view.scores[1 - view.scorer])
        stage.text(64 * unit, size=2).say(result)
    app.sound(WIN)
    confetti = [stage.sprite(stage.icons, SPARK if n % 2 else STAR, 0, 0) for n in range(_CONFETTI)]
    for step in range(_FRAMES + 1):
        champion.y = (14 - step % 12 * (12 - step % 12) // 5) * unit
        for n in range(_CONFETTI):
            # A fountain from the cup, that comes to rest along both edges.
            rest_x = (2 + n // 2 % 2 * 8) * unit
            rest_x = stage.width - 9 * unit - rest_x if n % 2 else rest_x
            rest_y = (4 + n * 8) * unit
            confetti[n].x = middle + (rest_x - middle) * step // _FRAMES
            rise = step * (_FRAMES - step) // 20 * unit
            confetti[n].y = 20 * unit + (rest_y - 20 * unit) * step // _FRAMES - rise
        yield SHOW
    if (yield from choose(app, [word("winner.rematch"), word("winner.to_title")], 92 * unit)) != 0:
        return "title"
    if app.cable:
        app.cable.link.cast_vote(REMATCH)
        return "link_wait"
    return seating.start(app, view.kind, session.table.level)
