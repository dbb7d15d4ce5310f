"""The pause menu. It shows nothing of the game."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.record import UNDO
from screens.catalogue import BOOK, BULB, COG, HOME, PLAY, TURN_BACK
from screens.menu import Menu
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_LEADS_TO = {"pause.rules": "rules", "pause.settings": "settings", "pause.quit": "title"}


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    app.keeper.flush()
    keys = ["pause.resume"]
    icons = [PLAY]
    if session.next_scene() == "play" and session.view().hand != NONE:
        keys.append("pause.hint")
        icons.append(BULB)
    if session.can_undo():
        keys.append("pause.undo")
        icons.append(TURN_BACK)
    keys += ["pause.rules", "pause.settings", "pause.quit"]
    icons += [BOOK, COG, HOME]
    stage.page(word("pause.heading"))
    pitch = min(17, 85 // len(keys)) * stage.unit
    top = stage.height // 2 + 6 * stage.unit - pitch * len(keys) // 2
    tops = [top + pitch * row for row in range(len(keys))]
    choice = yield from Menu(app, [word(key) for key in keys], icons, tops).choose()
    key = keys[max(choice, 0)]
    if key == "pause.undo":
        session.play(UNDO)
    if key == "pause.hint" or key == "pause.undo":
        session.wants_hint = key == "pause.hint"
        session.news = False
        session.note_help()
    return _LEADS_TO.get(key) or session.next_scene()
