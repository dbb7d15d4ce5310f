"""The pause menu. It shows nothing of the game."""

from __future__ import annotations

from engine.cubes import NONE
from handheld import unload
from screens.flow import THINKING
from screens.parts.menu import choose
from screens.parts.page import page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_LEADS_TO = {"pause.rules": "rules", "pause.settings": "settings", "pause.quit": "title"}


def run(app: App) -> Script[str]:
    session = app.session
    app.keeper.flush()
    view = session.view()
    keys = ["pause.resume", "pause.hint", "pause.rules", "pause.settings", "pause.quit"]
    if session.next_scene() != "play" or view.hand == NONE:
        keys.remove("pause.hint")
    page(app.stage, word("pause.heading"))
    choice = yield from choose(
        app, [word(key) for key in keys], (64 - 6 * len(keys)) * app.stage.unit
    )
    key = keys[max(choice, 0)]
    if key == "pause.hint":
        from engine.computer import adviser  # two people need not pay its heap until now

        app.stage.clear()  # the menu's heap is needed
        app.stage.text(app.stage.height // 2).say(word("play.thinking"))
        computer = adviser(view)
        session.hint = NONE
        while session.hint == NONE:
            session.hint = computer.think()
            yield THINKING
        session.news = False
        if session.table.level == NONE:
            unload("engine.computer", "engine.memory", "engine.weights")
    return _LEADS_TO.get(key) or session.next_scene()
