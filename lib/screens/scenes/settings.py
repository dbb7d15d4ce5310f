"""Language, sound and volume."""

from __future__ import annotations

from screens.parts.menu import BACK, choose
from screens.parts.page import page
from screens.parts.preferences import apply_volume, ask_language
from screens.tunes import POINT
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    profile = app.keeper.profile
    choice = 0
    while True:
        page(app.stage, word("settings.heading"), "settings.footer")
        entries = [word("settings.language", word("language.name"))]
        if app.handheld.speaker:
            entries.append(word("settings.sound_off" if profile.muted else "settings.sound_on"))
            pips = "●" * profile.volume + "○" * (3 - profile.volume)
            entries.append(word("settings.volume", pips))
        choice = yield from choose(app, entries, 38 * app.stage.unit, choice, spacing=17)
        if choice == BACK:
            break
        if choice == 0:
            yield from ask_language(app, "menu.footer")
        else:
            profile.muted = choice == 1 and not profile.muted
            if choice == 2:
                profile.volume = profile.volume % 3 + 1
            apply_volume(app)
            app.sound(POINT)
        app.keeper.note_change()
    app.keeper.flush()
    return "pause" if app.session else "title"
