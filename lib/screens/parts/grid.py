"""One side of the grid."""

from __future__ import annotations

from engine.cubes import CELLS, NONE
from screens.sheets import BARRED, CUBE, HOLE, INK, LOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.sheets import Sheet
    from screens.stage import Stage


class Grid:
    """Each character is a sprite of its own, so a change redraws only its cell."""

    def __init__(self, stage: Stage, x: int, y: int, cubes: Sheet, cast: Sheet) -> None:
        self.cell = cubes.width
        size = 5 * self.cell + stage.unit
        stage.box(x - stage.unit, y - stage.unit, size, size, INK)
        self._bodies = stage.sprite(cubes, CUBE, x, y, 5)
        self.figures = [
            stage.sprite(cast, 0, self.left(cell) + cubes.extra[0], self.top(cell) + cubes.extra[1])
            for cell in range(CELLS)
        ]
        self._lock = stage.sprite(stage.icons, LOCK, x, y)
        self._lock_inset = self.cell - stage.icons.width
        self._shown = bytearray(CELLS)  # what is drawn: a symbol, and a body in the high bits

    def left(self, cell: int) -> int:
        return self._bodies.x + cell % 5 * self.cell

    def top(self, cell: int) -> int:
        return self._bodies.y + cell // 5 * self.cell

    def show(self, side: bytearray, locked: int = NONE) -> None:
        for cell in range(CELLS):
            self.put(cell, side[cell], BARRED if cell == locked else CUBE)
        self._lock.hidden = locked == NONE
        if locked != NONE:
            self._lock.x = self.left(locked) + self._lock_inset
            self._lock.y = self.top(locked) + self._lock_inset

    def unlock(self) -> bool:
        """True if a lock showed. Give it a frame: two changed cells redraw all between them."""
        self._lock.hidden = True
        for cell in range(CELLS):
            if self._shown[cell] >> 4 == BARRED:
                self.put(cell, self._shown[cell] & 15)
                return True
        return False

    def put(self, cell: int, symbol: int, body: int = CUBE) -> None:
        if symbol == NONE:
            body = HOLE
        look = body << 4 | symbol & 15
        if look != self._shown[cell]:  # writing a tile redraws it, even unchanged
            self._shown[cell] = look
            self._bodies[cell] = body
            self.figures[cell].hidden = symbol == NONE
            self.figures[cell][0] = 0 if symbol == NONE else symbol
