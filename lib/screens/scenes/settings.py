"""Language, line help, pace and sound."""

from __future__ import annotations

from screens.catalogue import CLOCK, LINE, NOTE, SPEAKER, SPEECH
from screens.menu import BACK
from screens.page import menu
from screens.preferences import ask_language
from screens.tunes import POINT
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    profile = app.keeper.profile
    choice = 0
    while choice != BACK:
        if choice == 0:
            app.stage.page(word("settings.heading"), "settings.footer")
            options = menu(app, _entries(app), (SPEECH, LINE, CLOCK, NOTE, SPEAKER), 19, 105)
        choice = yield from options.choose(choice)
        if choice == 0:
            yield from ask_language(app, "menu.footer")
        elif choice != BACK:
            player = app.player()
            player.line_help = player.line_help != (choice == 1)
            profile.fast = profile.fast != (choice == 2)
            if choice > 2:
                profile.muted = choice == 3 and not profile.muted
            if choice == 4:
                profile.volume = profile.volume % 3 + 1
            app.apply_settings()
            app.sound(POINT)
            app.keeper.note_change()
            options.say(_entries(app))
    app.keeper.flush()
    return "pause" if app.session else "title"


def _entries(app: App) -> list[str]:
    profile = app.keeper.profile
    entries = [
        word("settings.language", word("language.name")),
        word("settings.help_on" if app.player().line_help else "settings.help_off"),
        word("settings.pace_fast" if profile.fast else "settings.pace_calm"),
    ]
    if app.handheld.speaker:
        entries.append(word("settings.sound_off" if profile.muted else "settings.sound_on"))
        entries.append(word("settings.volume", "●" * profile.volume + "○" * (3 - profile.volume)))
    return entries
