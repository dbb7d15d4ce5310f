"""The title screen."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from handheld.ticks import since
from screens import seating
from screens.flow import WHOLE, arc
from screens.menu import BACK
from screens.page import menu
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage

_LEADS_TO = {"title.play": "new_game", "title.tutorial": "tutorial", "title.settings": "settings"}
_HOP_MS = const(270)
_HOPS_APART = const(14)


def run(app: App) -> Script[str]:
    stage = app.stage
    unit = stage.unit
    sheet = stage.sheet("logo", stage.scale)
    strips = (112 * stage.scale + sheet.width - 1) // sheet.width
    logo = stage.sprite(
        sheet, 0, (stage.width - strips * sheet.width) // 2, 21 * unit - 20 * stage.scale, strips
    )
    logo.solid = True
    for strip in range(strips):
        logo.put(strip, strip)
    parade = Parade(stage)
    keys = ["title.continue", "title.play", "title.tutorial", "title.settings"]
    if not app.keeper.has_game():
        keys.pop(0)
    options = menu(app, [word(key) for key in keys], 43, (stage.height - stage.cell) // unit - 4)
    choice = BACK
    while choice == BACK:
        choice = yield from options.choose(0, parade.hop)
    return _LEADS_TO.get(keys[choice]) or seating.resume(app)


class Parade:
    """A row of cubes that hop in turn."""

    def __init__(self, stage: Stage) -> None:
        self._rest = stage.height - stage.cell
        self._lift = 3 * stage.unit
        self._began = ticks_ms()
        self._cubes = [
            stage.sprite(stage.cast, index, index * stage.cell, self._rest)
            for index in range(stage.width // stage.cell)
        ]

    def hop(self, _chosen: int) -> None:
        now = since(self._began) % (_HOP_MS * _HOPS_APART)
        for index in range(len(self._cubes)):
            part = now % _HOP_MS * WHOLE // _HOP_MS if index == now // _HOP_MS else 0
            cube = self._cubes[index]
            cube.move(cube.x, self._rest - arc(part, self._lift))
