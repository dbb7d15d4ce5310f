"""Turns things into pixels, a square at a time, and sends only what changed.

The squares are the size of a cube and line up with the grid, so a cube goes from the drive to the
panel as it is. Each is finished before it is sent: no pixel shows anything in between. Of a row of
squares only the *band* of pixel rows that changed is painted.

The loops here use no `min` or `max`: on a board each call costs as much as a line.
"""

from __future__ import annotations

from bitmaptools import fill_region
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from handheld.panel import Panel
    from handheld.slow_panel import SlowPanel


class Painter:
    def __init__(self, panel: Panel | SlowPanel, width: int, height: int, size: int) -> None:
        self.things: list[Thing] = []  # from the back to the front
        self.canvas = Bitmap(size, size, 65536)
        self.size = size
        self.rows = size  # of the band that is being painted, which is always even
        self.panel = panel
        self._width = width
        self._height = height
        pixels = memoryview(self.canvas)  # type: ignore[arg-type]
        self._bands = [pixels[: rows * size] for rows in range(0, size + 1, 2)]
        rows = (height + size - 1) // size
        self._stale = [0] * rows  # a bit for each square of a row
        self.tops = bytearray(rows)
        self._bottoms = bytearray(rows)
        self._plain = [-1] * (rows * (width // size))  # a square's colour, if it shows no more
        # The things in a band, each followed by its squares. It is kept, so as not to allocate.
        self.near: list[Any] = []
        self._layered = 0  # the squares of a band in which more than one thing shows
        self._changed = False
        self.is_new = True  # the whole screen is to be painted

    def clear(self) -> None:
        self.things = []
        self.near = []
        self.is_new = self._changed = True

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Note that an area must be painted again."""
        size = self.size
        right = x + width if x + width < self._width else self._width
        bottom = y + height if y + height < self._height else self._height
        x = x if x > 0 else 0
        y = y if y > 0 else 0
        while x < right and y < bottom:
            row = y // size
            end = row * size + size if row * size + size < bottom else bottom
            if not self._stale[row] or y < self.tops[row]:
                self.tops[row] = y
            if not self._stale[row] or end > self._bottoms[row]:
                self._bottoms[row] = end
            self._stale[row] |= (2 << (right - 1) // size) - (1 << x // size)
            self._changed = True
            y = end

    def paint(self) -> bool:
        """False if nothing had changed."""
        changed = self._changed
        if changed:
            if self.is_new:
                self.touch(0, 0, self._width, self._height)
            self._changed = self.is_new = False
            if len(self.near) < 2 * len(self.things):
                self.near = self.things * 2
            for row in range(len(self._stale)):
                if self._stale[row]:
                    self._paint_row(row)
        return changed

    def _paint_row(self, row: int) -> None:
        size = self.size
        top = self.tops[row] & ~1
        self.rows = rows = self._bottoms[row] - top + 1 & ~1
        whole = rows == size or rows == self._height - row * size
        stale = self._stale[row]
        self._stale[row] = 0
        near = self.near
        last = self._gather(stale, top, top + rows) - 2
        layered = self._layered
        was_plain = self._plain
        band = self._bands[rows >> 1]
        square = row * (self._width // size)
        left = 0
        bit = 1
        while bit <= stale:
            if stale & bit:
                back = last
                while not near[back + 1] & bit:
                    back -= 2
                color = near[back].color
                plain = -1 if layered & bit else color
                if plain < 0 or plain != was_plain[square]:
                    was_plain[square] = plain if whole else -1
                    if color >= 0:
                        self.canvas.fill(color)
                        back -= 2
                    while back >= 0:
                        if near[back + 1] & bit:
                            near[back].draw(left, top)
                        back -= 2
                    self.panel.send(left, top, size, rows, band)
            bit <<= 1
            square += 1
            left += size

    def _gather(self, squares: int, top: int, bottom: int) -> int:
        """Fill `near` from the front, until things hide all that is behind them in `squares`.

        The first thing covers the stage, so that time comes.
        """
        size = self.size
        things = self.things
        near = self.near
        count = seen = layered = 0
        index = len(things)
        while squares:
            index -= 1
            thing = things[index]
            if thing.y < bottom and thing.y + thing.height > top and thing.shown:
                left = thing.x if thing.x > 0 else 0
                right = thing.x + thing.width
                if left < right and thing.height:
                    its = squares & (2 << (right - 1) // size) - (1 << left // size)
                    if its:
                        near[count] = thing
                        near[count + 1] = its
                        count += 2
                        layered |= seen & its
                        seen |= its
                        if thing.solid and thing.y <= top and thing.y + thing.height >= bottom:
                            squares &= -(1 << right // size) | (1 << (left + size - 1) // size) - 1
        self._layered = layered
        return count


class Thing:
    """Something with a place on the stage. Change it by its methods, which tell the painter."""

    solid = False  # nothing behind it shows through
    color = -1
    shown = True

    def __init__(self, painter: Painter, x: int, y: int, width: int, height: int) -> None:
        self.painter = painter
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        painter.things.append(self)
        if not painter.is_new:
            painter.touch(x, y, width, height)

    def place(self, x: int, y: int, width: int, height: int) -> None:
        if x != self.x or y != self.y or width != self.width or height != self.height:
            self._touch()
            self.x = x
            self.y = y
            self.width = width
            self.height = height
            self._touch()

    def move(self, x: int, y: int) -> None:
        self.place(x, y, self.width, self.height)

    def show(self, shown: bool = True) -> None:
        if shown != self.shown:
            self.shown = shown
            if not self.painter.is_new:
                self.painter.touch(self.x, self.y, self.width, self.height)

    def draw(self, left: int, top: int) -> None:
        """Draw its part of the square whose band begins at that place onto the painter's canvas."""
        raise NotImplementedError

    def _touch(self) -> None:
        if self.shown and not self.painter.is_new:
            self.painter.touch(self.x, self.y, self.width, self.height)


class Box(Thing):
    solid = True

    def __init__(
        self, painter: Painter, x: int, y: int, width: int, height: int, color: int
    ) -> None:
        self.color = color
        super().__init__(painter, x, y, width, height)

    def recolor(self, color: int) -> None:
        if color != self.color:
            self.color = color
            self._touch()

    def draw(self, left: int, top: int) -> None:
        painter = self.painter
        x = self.x - left
        y = self.y - top
        right = x + self.width
        bottom = y + self.height
        fill_region(
            painter.canvas,
            x if x > 0 else 0,
            y if y > 0 else 0,
            right if right < painter.size else painter.size,
            bottom if bottom < painter.rows else painter.rows,
            self.color,
        )
