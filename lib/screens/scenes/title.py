"""The title screen."""

from __future__ import annotations

from screens.parts import seating
from screens.parts.menu import BACK, choose
from screens.sheets import CUBE
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage

_LEADS_TO = {"title.play": "new_game", "title.tutorial": "tutorial", "title.settings": "settings"}


def run(app: App) -> Script[str]:
    stage = app.stage
    seating.leave(app)
    stage.picture("logo", stage.width // 2, 2 * stage.unit)
    parade = Parade(stage)
    keys = ["title.continue", "title.play", "title.tutorial", "title.settings"]
    if not app.keeper.parked:
        keys.pop(0)
    top = (stage.height - stage.cell + (44 - 13 * len(keys)) * stage.unit) // 2
    choice = yield from choose(app, [word(key) for key in keys], top, 0, parade.hop)
    if choice == BACK:
        return "title"
    return _LEADS_TO.get(keys[choice]) or seating.resume(app)


class Parade:
    """A row of cubes whose characters hop in turn."""

    def __init__(self, stage: Stage) -> None:
        stage.load_cubes()
        count = stage.width // stage.cell
        y = stage.height - stage.cell
        self._rest = y + stage.cubes.extra[1]
        self._unit = stage.unit
        self._figures = []
        self._frame = 0
        for index in range(count):
            x = (stage.width - count * stage.cell) // 2 + index * stage.cell
            stage.sprite(stage.cubes, CUBE, x, y)
            figure = stage.sprite(stage.cast, index, x + stage.cubes.extra[0], self._rest)
            self._figures.append(figure)

    def hop(self, _chosen: int) -> None:
        index = self._frame // 9
        step = self._frame % 9
        if index < len(self._figures):
            self._figures[index].y = self._rest - step * (8 - step) // 4 * self._unit
        self._frame = (self._frame + 1) % 100
