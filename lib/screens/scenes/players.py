"""Who has the handheld."""

from __future__ import annotations

from micropython import const

from engine.profile import LADDER, PLAYERS
from screens.catalogue import DOT, PORTRAITS
from screens.menu import BACK
from screens.page import menu
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    stage = app.stage
    unit = stage.unit
    profile = app.keeper.profile
    middle = stage.width // 2
    stage.page(word("who.heading"))
    face = stage.portrait("sun", middle + 32 * unit, 36 * unit)
    stickers = [stage.icon(0, middle + (n - 4) * 12 * unit, 93 * unit) for n in range(len(LADDER))]

    def show(number: int) -> None:
        stage.portray(face, PORTRAITS[number])
        for step in range(len(LADDER)):
            stickers[step].put(DOT + profile.players[number].sticker(LADDER[step]))

    names = [word("name." + name) for name in PORTRAITS[:PLAYERS]]
    options = menu(app, names, range(PLAYERS), 20, 88, right=middle - 12 * unit)
    choice = yield from options.choose(profile.chosen, show)
    if choice not in (BACK, profile.chosen):
        profile.chosen = choice
        app.keeper.note_change()
        app.keeper.flush()
    return "title"
