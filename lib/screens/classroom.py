"""The tutorial's screen: both sides of the grid, a shelf beneath them, and the teacher's words."""

from __future__ import annotations

from engine.cubes import NONE, mirror
from screens.catalogue import CURSOR, FAR_FACE, GOAL, ROBOT, SILVER, YELLOW
from screens.flow import FLOURISH
from screens.grid import Grid
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.flow import Script
    from screens.stage import Stage


class Classroom:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        unit = stage.unit
        self.cell = stage.small_cell
        cast = stage.sheet("cast", self.cell)
        marks = stage.outlines(self.cell)
        size = 5 * self.cell
        margin = (stage.width - 2 * size) // 4
        top = 12 * unit
        self.grids = []
        for seat, x in enumerate((margin, stage.width - margin - size)):
            self.grids.append(Grid(stage, x, top, cast, marks))
            stage.icon(ROBOT if seat else 0, x, unit)
            caption = stage.text(unit, 1, SILVER, x + 11 * unit, size - 11 * unit)
            caption.say(word("tutorial.their_side" if seat else "tutorial.my_side"), False)
        self.shelf = top + size + 3 * unit
        # The shelf holds six things: the faces of a cube, or cards.
        self._shelved = [stage.sprite(cast, NONE, 0, self.shelf) for _ in range(6)]
        self._words = stage.text(stage.height - 25 * unit, 2, YELLOW)
        self.goal = stage.sprite(marks, GOAL, 0, 0)
        self._cursors = [stage.sprite(marks, mark, 0, 0) for mark in (CURSOR, FAR_FACE)]
        self.flying = stage.sprite(cast, NONE, 0, 0)
        self.hide_marks()

    def say(self, key: str) -> None:
        """With "" it falls silent."""
        self._words.say(key and word("tutorial." + key))

    def hide_marks(self) -> None:
        for mark in self._cursors + [self.goal]:
            mark.show(False)

    def point(self, cell: int) -> Script[None]:
        """Put the cursor on one of my cells, and its twin on the same slot of the far side."""
        for seat in range(2):
            at = mirror(cell) if seat else cell
            self.put_cursor(seat, self.grids[seat].left(at), self.grids[seat].top(at))
            yield FLOURISH

    def put_cursor(self, seat: int, x: int, y: int) -> None:
        self._cursors[seat].move(x, y)
        self._cursors[seat].show()

    def mark_goal(self, cell: int) -> None:
        self.goal.move(self.grids[0].left(cell), self.grids[0].top(cell))

    def face_left(self, face: int) -> int:
        """The six faces lie in three pairs."""
        gap = self.cell // 3
        return self._stage.width // 2 + (face - 3) * self.cell + (face // 2 - 1) * gap

    def shelve(self, place: int, x: int, symbol: int) -> None:
        """NONE empties the place."""
        self._shelved[place].put(symbol)
        self._shelved[place].move(x, self.shelf)
