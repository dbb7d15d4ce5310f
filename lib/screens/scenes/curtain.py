"""Between two players' turns: names who is next, and shows nothing of the game."""

from __future__ import annotations

from micropython import const

from handheld.buttons import A
from screens.flow import BUSY, READY
from screens.sheets import BLUE, DUSK, INK, ORANGE, YELLOW
from screens.tunes import CHOOSE
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_QUIET_FRAMES = const(25)


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    unit = stage.unit
    app.pausable = True
    view = session.view()
    name = session.name(view.turn)
    for x in range(4 * unit, stage.width, 12 * unit):
        stage.box(x, 0, 4 * unit, 14 * unit, DUSK)
    stage.box(0, 14 * unit, stage.width, 2 * unit, BLUE if view.turn else ORANGE)
    stage.box(0, stage.height - 15 * unit, stage.width, 15 * unit, INK)
    stage.picture(name, stage.width // 2, 22 * unit)
    stage.text(57 * unit, 1, YELLOW, size=2).say(word("name." + name))
    first = view.opening and view.turn == 0 and not any(view.scores)
    stage.text(81 * unit, 2).say(word("curtain.youngest" if first else "curtain.hand_over"))
    # Only a press after a quiet spell opens it, so a double press or a held button cannot.
    quiet = 0
    while quiet < _QUIET_FRAMES:
        press = yield BUSY
        quiet = 0 if press or app.handheld.buttons.held else quiet + 1
    stage.text(stage.height - 13 * unit).say(word("curtain.ready"))
    while (yield READY) != A:
        pass
    app.sound(CHOOSE)
    session.seat = view.turn
    return "play"
