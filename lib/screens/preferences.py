"""The choice of a language."""

from __future__ import annotations

from micropython import const

from screens import words
from screens.catalogue import SPEECH
from screens.menu import BACK
from screens.page import menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def ask_language(app: App, footer: str) -> Script[None]:
    stage = app.stage
    codes = words.languages()
    stage.page(words.word("language.heading"), footer)
    names = [words.Book(code).find(b"language.name") or code for code in codes]
    options = menu(app, names, [SPEECH] * len(names), 19, 105)
    choice = yield from options.choose(codes.index(words.language))
    if choice != BACK:
        words.speak(codes[choice])
        app.keeper.profile.language = codes[choice]
        app.keeper.note_change()
