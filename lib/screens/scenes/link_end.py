"""Says why a linked game cannot go on."""

from __future__ import annotations

from micropython import const

from engine.link.channel import OTHER_VERSION, PEER_LEFT
from handheld.buttons import A
from screens.catalogue import CROSS, CUBE, DISK, TWO
from screens.flow import BUSY, READY, progress
from screens.paragraph import paragraph
from screens.tunes import REFUSAL
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    assert app.cable
    stage = app.stage
    state = app.cable.link.channel.state
    why, sign = "out_of_step", CUBE
    if state == PEER_LEFT:
        why, sign = "left", TWO
    elif state == OTHER_VERSION:
        why, sign = "version", DISK
    app.sound(REFUSAL)
    stage.page(word("link.ended"), "menu.to_title")
    plug = stage.portrait("plug", stage.width // 2, 22 * stage.unit)
    for tile, x in ((sign, 35), (CROSS, 45)):
        stage.icon(tile, plug.x + x * stage.unit, 33 * stage.unit)
    paragraph(stage.text(59 * stage.unit, 4), word("link." + why))
    for _ in progress(600):  # it comes unannounced, so a press meant for the game must not close it
        yield BUSY
    while (yield READY) < A:
        pass
    return "title"
