"""The pause menu. It shows nothing of the game."""

from __future__ import annotations

from engine.cubes import NONE
from screens.menu import Menu
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_LEADS_TO = {"pause.rules": "rules", "pause.settings": "settings", "pause.quit": "title"}


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    app.keeper.flush()
    keys = ["pause.resume", "pause.hint", "pause.rules", "pause.settings", "pause.quit"]
    if session.next_scene() != "play" or session.view().hand == NONE:
        keys.remove("pause.hint")
    stage.page(word("pause.heading"))
    top = stage.height // 2 + (6 - 17 * len(keys) // 2) * stage.unit
    tops = [top + 17 * row * stage.unit for row in range(len(keys))]
    choice = yield from Menu(app, [word(key) for key in keys], tops).choose()
    key = keys[max(choice, 0)]
    if key == "pause.hint":
        session.wants_hint = True
        session.news = False
    return _LEADS_TO.get(key) or session.next_scene()
