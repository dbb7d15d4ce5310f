"""What the play and reveal scenes share: the grid, a line of advice, and the panel's score."""

from __future__ import annotations

from engine.cubes import NONE
from engine.game import STANDARD
from screens.parts.grid import Grid
from screens.sheets import DUSK, ROBOT, YELLOW
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App


class Desk:
    def __init__(self, app: App) -> None:
        stage = app.stage
        stage.load_cubes()
        unit = stage.unit
        self._session = app.session
        size = 5 * stage.cell
        square = stage.width == stage.height
        top = 4 * unit if square else unit
        self.grid = Grid(stage, unit, top, stage.cubes, stage.cast)
        edge = size + unit
        self.middle = (edge + stage.width) // 2 + (not square)  # of the panel
        stage.box(edge, 0, stage.width - edge, stage.height, DUSK)
        below = top + size + (5 * unit if square else unit)
        self.advice = stage.text(
            below, 2 if square else 1, x=2 * unit * square, width=edge - 4 * unit * square
        )
        # The holder's own score comes first.
        self._first = app.session.view().seat
        left = self.middle - 18 * unit
        stage.sprite(stage.icons, self.icon(self._first), left, unit)
        if app.session.view().kind == STANDARD:
            stage.sprite(stage.icons, self.icon(1 - self._first), left + 20 * unit, unit)
        self._score = stage.text(unit, 1, YELLOW, left + 11 * unit, 26 * unit)

    def icon(self, seat: int) -> int:
        return ROBOT if seat and self._session.table.level != NONE else seat

    def score_left(self, seat: int) -> int:
        unit = self._score.label.scale
        return int(self.middle + (-18 if seat == self._first else 2) * unit)

    def show_score(self, scores: bytearray) -> None:
        if self._session.view().kind == STANDARD:
            # Five spaces leave room for the second icon.
            self._score.say("%d     %d" % (scores[self._first], scores[1 - self._first]), False)
        else:
            self._score.say(word("play.five_minutes"), False)
