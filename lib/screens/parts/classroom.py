"""The tutorial's screen: both sides of the grid, a shelf beneath them, and the teacher's words."""

from __future__ import annotations

from engine.cubes import NONE, mirror
from screens.parts.grid import Grid
from screens.sheets import CUBE, ROBOT, SILVER, YELLOW, Sheet
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.stage import Stage

# By the stage's cell: the small cubes and characters of which two grids fit side by side.
_SMALL = {18: ("tiles12", "cast12"), 23: ("tiles15", "cast12")}


class Classroom:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        unit = stage.unit
        cubes, cast = (Sheet(name) for name in _SMALL.get(stage.cell, ("tiles23", "cast18")))
        self.cell = cubes.width
        size = 5 * self.cell
        margin = (stage.width - 2 * size) // 4
        top = 12 * unit
        self.grids = []
        for seat, x in enumerate((margin, stage.width - margin - size)):
            self.grids.append(Grid(stage, x, top, cubes, cast))
            stage.sprite(stage.icons, ROBOT if seat else 0, x, unit)
            caption = stage.text(0, 1, SILVER, x + 11 * unit, size - 11 * unit)
            caption.say(word("tutorial.their_side" if seat else "tutorial.my_side"), False)
        self.shelf = top + size + 2 * unit
        self._inset = cubes.extra
        # The shelf holds six things: the faces of a cube, or cards.
        self._bodies = [stage.sprite(cubes, CUBE, 0, self.shelf) for _ in range(6)]
        self._figures = [stage.sprite(cast, 0, 0, self.shelf + cubes.extra[1]) for _ in range(6)]
        below = self.shelf + self.cell + unit
        self._words = stage.text(below, (stage.height - below + unit) // (11 * unit), YELLOW)
        frames = Sheet("frames%d" % self.cell)
        self.goal = stage.sprite(frames, 2, 0, 0)
        self._cursors = [stage.sprite(frames, seat, 0, 0) for seat in range(2)]
        self.flying = stage.sprite(cast, 0, 0, 0)
        self.flying.hidden = True
        self.hide_marks()
        for place in range(6):
            self.shelve(place, 0, NONE)

    def say(self, key: str) -> None:
        """With "" it falls silent."""
        self._words.say(key and word("tutorial." + key))

    def hide_marks(self) -> None:
        self.goal.hidden = self._cursors[0].hidden = self._cursors[1].hidden = True

    def point(self, cell: int) -> None:
        """Put the cursor on one of my cells, and its twin on the same slot of the far side."""
        for seat in range(2):
            at = mirror(cell) if seat else cell
            self.put_cursor(seat, self.grids[seat].left(at), self.grids[seat].top(at))

    def put_cursor(self, seat: int, x: int, y: int) -> None:
        cursor = self._cursors[seat]
        cursor.x = x - 2
        cursor.y = y - 2
        if cursor.hidden:
            cursor.hidden = False

    def mark_goal(self, cell: int) -> None:
        self.goal.x = self.grids[0].left(cell) - 2
        self.goal.y = self.grids[0].top(cell) - 2
        self.goal.hidden = False

    def face_left(self, face: int) -> int:
        """The six faces lie in three pairs."""
        gap = self.cell // 3
        return self._stage.width // 2 + (face - 3) * self.cell + (face // 2 - 1) * gap

    def shelve(self, place: int, x: int, symbol: int, body: int = CUBE) -> None:
        """NONE empties the place."""
        self._bodies[place].hidden = self._figures[place].hidden = symbol == NONE
        if symbol != NONE:
            self._bodies[place].x = x
            self._bodies[place][0] = body
            self._figures[place].x = x + self._inset[0]
            self._figures[place][0] = symbol
