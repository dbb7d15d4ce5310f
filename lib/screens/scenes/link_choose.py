"""Two handhelds have met. Whoever picks the game first is Sun, and begins."""

from __future__ import annotations

from micropython import const

from engine.game import Game
from screens.catalogue import CLOCK, STAR
from screens.menu import BACK
from screens.page import menu
from screens.seating import fresh_seed
from screens.tunes import POINT
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    assert app.cable
    stage = app.stage
    unit = stage.unit
    app.sound(POINT)
    stage.page(word("link.found"))
    stage.portrait("sun", stage.width // 2, 19 * unit)
    stage.text(54 * unit, 2).say(word("link.youngest_picks"))
    entries = [word("kind.standard"), word("kind.five_minute")]
    kind = yield from menu(app, entries, (STAR, CLOCK), 78, 105).choose()
    if kind == BACK:
        return "title"
    app.cable.link.host(Game(kind, fresh_seed()))
    return "link_wait"
