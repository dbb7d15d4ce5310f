"""Says why a linked game cannot go on."""

from __future__ import annotations

from engine.link.channel import OTHER_VERSION, PEER_LEFT
from handheld.buttons import A
from screens.flow import BUSY, READY
from screens.parts.page import page
from screens.tunes import REFUSAL
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    assert app.cable
    stage = app.stage
    state = app.cable.link.channel.state
    why = "left" if state == PEER_LEFT else "version" if state == OTHER_VERSION else "out_of_step"
    app.sound(REFUSAL)
    page(stage, word("link.ended"), "menu.to_title")
    stage.picture("plug", stage.width // 2, 22 * stage.unit)
    stage.text(59 * stage.unit, 4).say(word("link." + why))
    for _ in range(20):  # it comes unannounced, so a press meant for the game must not close it
        yield BUSY
    while (yield READY) < A:
        pass
    return "title"
