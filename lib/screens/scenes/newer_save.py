"""A later version has saved here: its save is kept unless the player gives it up."""

from __future__ import annotations

from screens.parts.menu import choose, page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    stage = app.stage
    page(stage, word("newer.heading"))
    stage.text(24 * stage.unit, 3).say(word("newer.question"))
    if (yield from choose(app, [word("newer.keep"), word("newer.erase")], 68 * stage.unit)) == 1:
        app.keeper.newer = False
        app.keeper.save_profile()
    return "title"
