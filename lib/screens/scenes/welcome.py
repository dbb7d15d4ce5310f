"""The questions before the title, each asked only if it is still open."""

from __future__ import annotations

from screens.parts.menu import choose
from screens.parts.page import page
from screens.parts.preferences import ask_language
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    keeper = app.keeper
    stage = app.stage
    unit = stage.unit
    while not keeper.profile.language:
        yield from ask_language(app, "menu.only_ok")
        keeper.note_change()
    if keeper.newer:
        page(stage, word("newer.heading"), "menu.only_ok")
        stage.text(22 * unit, 4).say(word("newer.question"))
        if (yield from choose(app, [word("newer.keep"), word("newer.erase")], 74 * unit)) == 1:
            keeper.newer = False
            keeper.note_change()
            keeper.flush()
        return "title"
    if keeper.profile.welcomed:
        return "title"
    page(stage, word("welcome.heading"), "menu.only_ok")
    stage.picture("normal", stage.width // 2, 19 * unit)
    stage.text(54 * unit, 2).say(word("welcome.question"))
    choice = yield from choose(app, [word("welcome.learn"), word("welcome.skip")], 80 * unit)
    keeper.profile.welcomed = True
    keeper.note_change()
    keeper.flush()
    return "tutorial" if choice == 0 else "title"
