"""The questions before the title, each asked only if it is still open."""

from __future__ import annotations

from micropython import const

from screens import modules
from screens.catalogue import CROSS, DISK, HAND, LOCK
from screens.page import menu
from screens.preferences import ask_language
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    keeper = app.keeper
    stage = app.stage
    unit = stage.unit
    while not keeper.profile.language:
        yield from ask_language(app, "menu.only_ok")
    if keeper.newer:
        stage.page(word("newer.heading"), "menu.only_ok")
        stage.icon(DISK, stage.width // 2 - 10 * unit, 20 * unit)
        stage.icon(LOCK, stage.width // 2 + unit, 20 * unit)
        modules.wrapping().paragraph(stage.text(31 * unit, 4), word("newer.question"))
        entries = [word("newer.keep"), word("newer.erase")]
        if (yield from menu(app, entries, (DISK, CROSS), 77, 105).choose()) == 1:
            keeper.newer = False
            keeper.note_change()
            keeper.flush()
        return "title"
    if keeper.profile.welcomed:
        return "title"
    stage.page(word("welcome.heading"), "menu.only_ok")
    stage.portrait("normal", stage.width // 2, 19 * unit)
    stage.text(54 * unit, 2).say(word("welcome.question"))
    entries = [word("welcome.learn"), word("welcome.skip")]
    choice = yield from menu(app, entries, (HAND, CROSS), 78, 105).choose()
    keeper.profile.welcomed = True
    keeper.note_change()
    keeper.flush()
    return "tutorial" if choice == 0 else "title"
