"""The pause menu. It shows nothing of the game."""

from __future__ import annotations

from screens.parts.menu import choose, page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    page(app.stage, word("pause.heading"))
    choice = yield from choose(app, [word("pause.resume"), word("pause.quit")], 40 * app.stage.unit)
    return "title" if choice == 1 else app.session.next_scene()
