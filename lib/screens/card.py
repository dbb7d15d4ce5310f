"""A card, face up or face down."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from screens.catalogue import BRIGHT, DIAMOND, PINK, VIOLET, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.stage import Stage


class Card:
    """It is a cube wide. Its picture is the front of that symbol's cube."""

    def __init__(self, stage: Stage, x: int, y: int, height: int, symbol: int) -> None:
        self._stage = stage
        self.x = x
        self.y = y
        self._height = height
        self.rim = stage.box(x, y, 0, 0, WHITE)
        self._paper = stage.box(x, y, 0, 0, VIOLET)
        self.face = stage.front(x, y)
        self._emblem = stage.icon(DIAMOND, x, y)
        self.show(symbol)
        self.narrow(0)

    def show(self, symbol: int) -> None:
        """Face up with a symbol, or face down with NONE."""
        self.rim.recolor(WHITE if symbol == NONE else PINK)
        self._paper.recolor(VIOLET if symbol == NONE else WHITE)
        self.face.put(symbol | BRIGHT)
        self.face.show(symbol != NONE)
        self._emblem.show(symbol == NONE)

    def narrow(self, by: int) -> None:
        """Take so many pixels off each side, as when it is being turned."""
        stage = self._stage
        unit = stage.unit
        face = stage.face
        x = self.x + by
        width = stage.cell - 1 - 2 * by
        self.rim.place(x, self.y, width, self._height)
        inner = max(width - 2 * unit, 0)
        self._paper.place(x + unit, self.y + unit, inner, self._height - 2 * unit)
        middle = self.y + self._height // 2
        shown = min(inner, face)
        depth = stage.cell - 1 - face
        left = x + (width - shown) // 2
        self.face.crop(left, middle - face // 2, (face - shown) // 2, depth, shown, face)
        size = 9 * unit
        shown = min(inner, size)
        left = x + (width - shown) // 2
        self._emblem.crop(left, middle - size // 2, (size - shown) // 2, 0, shown, size)
