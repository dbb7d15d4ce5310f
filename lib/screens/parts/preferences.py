"""Language and volume."""

from __future__ import annotations

import os

from screens import FOLDER, words
from screens.parts.menu import BACK, choose
from screens.parts.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def languages() -> list[str]:
    """The code of each language file, English first. A save has six bytes for a code."""
    names = os.listdir(FOLDER + "languages")
    codes = [name[:-4] for name in names if name.endswith(".txt") and name[0] != "."]
    return ["en"] + sorted(code for code in codes if code != "en" and len(code) <= 6)


def apply_volume(app: App) -> None:
    profile = app.keeper.profile
    if app.handheld.speaker:
        app.handheld.speaker.set_volume(0 if profile.muted else profile.volume)


def ask_language(app: App, footer: str) -> Script[None]:
    stage = app.stage
    codes = languages()
    page(stage, words.word("language.heading"), footer)
    names = [words.look_up(code, "language.name") or code for code in codes]
    top = (64 - 6 * len(codes)) * stage.unit
    choice = yield from choose(app, names, top, codes.index(words.language))
    if choice != BACK:
        words.language = app.keeper.profile.language = codes[choice]
