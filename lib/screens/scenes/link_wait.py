"""Waiting for the other handheld: to appear, to come back, or to answer. `Cable` ends the wait."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
from handheld.buttons import B
from screens import modules
from screens.catalogue import CLOCK, CROSS, GLASS, PLUG
from screens.flow import BUSY
from screens.paragraph import paragraph
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_SEARCHING = ("link.searching", GLASS)
_LOST = ("link.lost", PLUG)
_ASKED = ("link.asked", CLOCK)


def run(app: App) -> Script[str]:
    stage = app.stage
    unit = stage.unit
    app.pausable = bool(app.session)
    stage.page(word("link.waiting"), "link.pause" if app.session else "link.back")
    plug = stage.portrait("plug", stage.width // 2, 22 * unit)
    sign, cross = [stage.icon(NONE, plug.x + x * unit, 33 * unit) for x in (35, 45)]
    advice = stage.text(59 * unit, 4)
    shown = None
    while True:
        news = _LOST if app.session else _SEARCHING
        if app.cable and app.cable.link.ready() and app.cable.link.vote != NONE:
            news = _ASKED
        if news is not shown:
            shown = news
            paragraph(advice, word(news[0]))
            sign.put(news[1])
            cross.put(CROSS if news is _LOST else NONE)
        plug.move(plug.x, (22 - ticks_ms() // 512 % 2 * 2) * unit)
        if (yield BUSY) == B:
            return "pause" if app.session else "title"
        if not app.cable:  # only now, as its code takes long to load. Its games are never saved
            app.cable = modules.link().Cable(app.handheld.link_pins)
