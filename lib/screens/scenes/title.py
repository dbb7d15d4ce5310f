"""The title screen."""

from __future__ import annotations

from screens.parts.menu import BACK, choose
from screens.sheets import CUBE
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage


def run(app: App) -> Script[str]:
    stage = app.stage
    app.session.leave()
    _decorate(stage)
    keys = ["title.continue"] * bool(app.keeper.parked) + ["title.play"]
    choice = yield from choose(app, [word(key) for key in keys], (72 - 6 * len(keys)) * stage.unit)
    if choice == BACK:
        return "title"
    if keys[choice] == "title.continue":
        app.session.resume()
        return app.session.next_scene()
    return "new_game"


def _decorate(stage: Stage) -> None:
    stage.picture("logo", stage.width // 2, 3 * stage.unit)
    count = stage.width // stage.cell
    y = stage.height - stage.cell - stage.unit
    for index in range(count):
        x = (stage.width - count * stage.cell) // 2 + index * stage.cell
        stage.sprite(stage.cubes, CUBE, x, y)
        stage.sprite(stage.cast, index, x + stage.cubes.extra[0], y + stage.cubes.extra[1])
