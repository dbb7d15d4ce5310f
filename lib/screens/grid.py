"""One side of the grid."""

from __future__ import annotations

from micropython import const

from engine.cubes import CELLS, NONE
from screens.catalogue import BRIGHT, GREY, HOLE, LIT, LOCKED
from screens.picture import Picture, Squares

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.sheets import Outlines, Sheet
    from screens.stage import Stage


class Grid:
    def __init__(self, stage: Stage, x: int, y: int, cast: Sheet, marks: Outlines) -> None:
        self.cell = cast.width
        kind = Squares if x == y == 0 and self.cell == stage.cell else Picture
        self.cubes = kind(stage.painter, cast, x, y, bytearray((NONE,) * CELLS), 5)
        self.cubes.solid = True
        self.marks = kind(stage.painter, marks, x, y, bytearray((NONE,) * CELLS), 5)

    def left(self, cell: int) -> int:
        return self.cubes.x + cell % 5 * self.cell

    def top(self, cell: int) -> int:
        return self.cubes.y + cell // 5 * self.cell

    def show(self, side: bytearray, locked: int = NONE) -> None:
        """Fill it before it is first painted."""
        tiles = self.cubes.tiles
        for cell in range(CELLS):
            tiles[cell] = HOLE if side[cell] == NONE else side[cell]
        if locked != NONE:
            self.put(locked, side[locked], LOCKED)

    def unlock(self) -> None:
        for cell in range(CELLS):
            if self.marks.tiles[cell] == LOCKED:
                self.put(cell, self.cubes.tiles[cell] & 15)

    def put(self, cell: int, symbol: int, mark: int = NONE) -> None:
        tint = GREY if mark == LOCKED else BRIGHT if mark == LIT else 0
        self.cubes.put(HOLE if symbol == NONE else symbol + tint, cell)
        self.marks.put(mark, cell)
