"""Waiting for the other handheld: to appear, to come back, or to answer. `Cable` ends the wait."""

from __future__ import annotations

from engine.cubes import NONE
from handheld.buttons import B
from screens.flow import BUSY
from screens.parts.page import page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    assert app.cable
    link = app.cable.link
    stage = app.stage
    unit = stage.unit
    app.pausable = bool(app.session)
    page(stage, word("link.waiting"), "link.pause" if app.session else "link.back")
    plug = stage.picture("plug", stage.width // 2, 22 * unit)
    advice = stage.text(59 * unit, 4)
    shown = ""
    frame = 0
    while True:
        key = "link.lost" if app.session else "link.searching"
        if link.ready() and link.vote != NONE:
            key = "link.asked"
        if key != shown:
            advice.say("" if shown else word(key))  # in two frames, as it is many pixels
            shown = "" if shown else key
        else:
            frame = (frame + 1) % 32
            plug.y = (22 - frame // 16 * 2) * unit
        if (yield BUSY) == B:
            return "pause" if app.session else "title"
