"""Between two players' turns: names who is next, and shows nothing of the game."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from handheld.buttons import A
from handheld.ticks import since
from screens.catalogue import BLUE, DUSK, INK, ORANGE, YELLOW
from screens.flow import BUSY, READY
from screens.tunes import CHOOSE
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_QUIET_MS = const(750)


def run(app: App) -> Script[str]:
    session = app.session
    stage = app.stage
    unit = stage.unit
    app.pausable = True
    view = session.view()
    name = session.name(view.turn)
    for x in range(stage.cell // 4, stage.width, stage.cell):
        stage.box(x, 0, stage.cell // 2, 14 * unit, DUSK)
    stage.box(0, 14 * unit, stage.width, 2 * unit, BLUE if view.turn else ORANGE)
    stage.box(0, stage.height - 15 * unit, stage.width, 15 * unit, INK)
    stage.portrait(name, stage.width // 2, 19 * unit)
    stage.text(54 * unit, 1, YELLOW, size=2).say(word("name." + name))
    first = (
        view.opening
        and view.turn == 0
        and not view.scores[1]
        and view.scores[0] == app.keeper.profile.head_start
    )
    stage.text(78 * unit, 2).say(word("curtain.youngest" if first else "curtain.hand_over"))
    # Only a press after a quiet spell opens it, so a double press or a held button cannot.
    quiet_from = ticks_ms()
    while since(quiet_from) < _QUIET_MS:
        if (yield BUSY) or app.handheld.buttons.held:
            quiet_from = ticks_ms()
    stage.text(stage.height - 12 * unit).say(word("curtain.ready"))
    while (yield READY) != A:
        pass
    app.sound(CHOOSE)
    session.hand_over()
    return "play"
