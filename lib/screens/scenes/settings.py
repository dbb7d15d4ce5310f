"""Language, line help, pace, pictures and sound."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from screens.catalogue import CLOCK, CUBE, LINE, NOTE, SLASH, SPEAKER, SPEECH, TWO_STEPS
from screens.menu import BACK
from screens.page import menu
from screens.preferences import ask_language
from screens.tunes import POINT
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    profile = app.keeper.profile
    player = app.player()
    icons = [SPEECH, LINE, CLOCK]  # each also stands for its setting
    if app.stage.has_theme:
        icons.append(CUBE)
    if app.handheld.speaker:
        icons += [NOTE, SPEAKER]
    choice = 0
    while True:
        if choice == 0:
            app.stage.page(word("settings.heading"), "settings.footer")
            options = menu(app, [_entry(app, icon) for icon in icons], icons, 19, 105)
            signs = [app.stage.icon(NONE, icon.x, icon.y) for icon in options.icons]
        for index, icon in enumerate(icons):
            off = (icon == LINE and not player.line_help) or (icon == NOTE and profile.muted)
            signs[index].put(SLASH if off else NONE)
            options.icons[index].put(TWO_STEPS if icon == CLOCK and profile.fast else icon)
        choice = yield from options.choose(choice)
        if choice == BACK:
            app.keeper.flush()
            return "pause" if app.session else "title"
        setting = icons[choice]
        if setting == SPEECH:
            yield from ask_language(app, "menu.footer")
            continue
        if setting == LINE:
            player.line_help = not player.line_help
        elif setting == CLOCK:
            profile.fast = not profile.fast
        elif setting == CUBE:
            profile.theme = not profile.theme
        elif setting == NOTE:
            profile.muted = not profile.muted
        else:
            profile.muted = False
            profile.volume = profile.volume % 3 + 1
        app.apply_settings()
        app.sound(POINT)
        app.keeper.note_change()
        options.say([_entry(app, icon) for icon in icons])


def _entry(app: App, setting: int) -> str:
    profile = app.keeper.profile
    if setting == SPEECH:
        return word("settings.language", word("language.name"))
    if setting == LINE:
        return word("settings.help_on" if app.player().line_help else "settings.help_off")
    if setting == CLOCK:
        return word("settings.pace_fast" if profile.fast else "settings.pace_calm")
    if setting == CUBE:
        return word("settings.theme_on" if profile.theme else "settings.theme_off")
    if setting == NOTE:
        return word("settings.sound_off" if profile.muted else "settings.sound_on")
    return word("settings.volume", "●" * profile.volume + "○" * (3 - profile.volume))
