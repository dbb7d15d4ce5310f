"""The pause menu. It shows nothing of the game."""

from __future__ import annotations

from engine.cubes import NONE
from screens.flow import THINKING
from screens.parts.menu import choose, page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    session = app.session
    app.keeper.flush()
    view = session.view()
    keys = ["pause.resume", "pause.hint", "pause.quit"]
    if session.next_scene() != "play" or view.hand == NONE:
        keys.remove("pause.hint")
    page(app.stage, word("pause.heading"))
    choice = yield from choose(app, [word(key) for key in keys], 32 * app.stage.unit)
    key = keys[max(choice, 0)]
    if key == "pause.hint":
        from engine.computer import adviser  # two people need not pay its heap until now

        computer = adviser(view)
        session.hint = NONE
        while session.hint == NONE:
            session.hint = computer.think()
            yield THINKING
        session.news = False
    return "title" if key == "pause.quit" else session.next_scene()
