"""A card, face up or face down."""

from __future__ import annotations

from bitmaptools import fill_region
from micropython import const

from engine.cubes import NONE
from screens.catalogue import BRIGHT, DIAMOND, PINK, VIOLET, WHITE
from screens.painter import Box

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.stage import Stage


class Card(Box):
    """It is nearly a cube wide, and its colour is its rim's. It shows the front of a cube."""

    solid = False

    def __init__(self, stage: Stage, x: int, y: int, height: int, symbol: int) -> None:
        self.stage = stage
        self.symbol = symbol
        rim = WHITE if symbol == NONE else PINK
        super().__init__(stage.painter, x, y, stage.cell - 1, height, rim)

    def put(self, symbol: int) -> None:
        """Turn it face up."""
        self.symbol = symbol
        self.recolor(PINK)

    def narrow(self, by: int) -> None:
        """Take so many pixels off each side, as when it is being turned."""
        width = self.stage.cell - 1 - 2 * by
        self.place(self.x + (self.width - width) // 2, self.y, width, self.height)

    def draw(self, left: int, top: int) -> None:
        super().draw(left, top)
        stage = self.stage
        painter = self.painter
        unit = stage.unit
        down = self.symbol == NONE
        x = self.x - left
        y = self.y - top
        # What is left of the square within the rim.
        left = max(x + unit, 0)
        right = min(x + self.width - unit, painter.size)
        top = max(y + unit, 0)
        bottom = min(y + self.height - unit, painter.rows)
        if left >= right or top >= bottom:
            return
        fill_region(painter.canvas, left, top, right, bottom, VIOLET if down else WHITE)
        size = 9 * unit if down else stage.face
        x += (self.width - size) // 2
        y += self.height // 2 - size // 2
        left = max(left, x)
        top = max(top, y)
        width = min(right, x + size) - left
        height = min(bottom, y + size) - top
        if width > 0 and height > 0:
            if down:
                stage.icons.stamp(DIAMOND, left, top, left - x, top - y, width, height, False)
            else:
                top_in_cube = top - y + stage.cell - 1 - size
                tile = self.symbol | BRIGHT
                stage.cast.stamp(tile, left, top, left - x, top_in_cube, width, height, True)
