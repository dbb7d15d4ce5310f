"""Turns things into pixels, a square at a time, and sends only the squares that changed.

The squares are the size of a cube and line up with the grid, so a cube goes from the drive to the
panel as it is. Each is finished before it is sent: no pixel shows anything in between.
"""

from __future__ import annotations

from bitmaptools import fill_region
from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.panel import Panel
    from handheld.slow_panel import SlowPanel


class Painter:
    def __init__(self, panel: Panel | SlowPanel, width: int, height: int, size: int) -> None:
        self.things: list[Thing] = []  # from the back to the front
        self.canvas = Bitmap(size, size, 65536)
        self.size = size
        self._panel = panel
        self._width = width
        self._height = height
        self._pixels = memoryview(self.canvas)  # type: ignore[arg-type]
        self._last_row = self._pixels[: ((height - 1) % size + 1) * size]
        rows = (height + size - 1) // size
        self._stale = [0] * rows  # a bit for each square of a row
        self._plain = [-1] * (rows * (width // size))  # a square's colour, if it shows no more
        self._near: list[Thing] = []  # those in one row. It is kept, or painting would allocate
        self._changed = False
        self.is_new = True  # the whole screen is to be painted

    def clear(self) -> None:
        self.things = []
        self._near = []
        self.is_new = False
        self.touch(0, 0, self._width, self._height)
        self.is_new = True

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Note that an area must be painted again."""
        if self.is_new:
            return
        size = self.size
        right = min(x + width, self._width)
        if right > max(x, 0) and height > 0:
            columns = (2 << (right - 1) // size) - (1 << max(x, 0) // size)
            for row in range(max(y, 0) // size, (min(y + height, self._height) - 1) // size + 1):
                self._stale[row] |= columns
            self._changed = True

    def paint(self) -> None:
        if self._changed:
            self._changed = self.is_new = False
            if len(self._near) < len(self.things):
                self._near = self.things[:]
            for row in range(len(self._stale)):
                if self._stale[row]:
                    self._paint_row(row)

    def _paint_row(self, row: int) -> None:
        size = self.size
        top = row * size
        bottom = min(top + size, self._height)
        near = self._near
        count = 0
        for thing in self.things:
            if thing.y < bottom and thing.y + thing.height > top and thing.shown:
                near[count] = thing
                count += 1
        pixels = self._pixels if bottom - top == size else self._last_row
        stale = self._stale[row]
        self._stale[row] = 0
        square = row * (self._width // size)
        left = 0
        while stale:
            if stale & 1 and self._compose(square, left, top, bottom, count):
                self._panel.send(left, top, size, bottom - top, pixels)
            stale >>= 1
            square += 1
            left += size

    def _compose(self, square: int, left: int, top: int, bottom: int, count: int) -> bool:
        """False if the panel shows this already. The first thing must cover the stage."""
        near = self._near
        right = left + self.size
        last = -1
        first = count
        while True:  # from the front, until one hides all that is behind it
            first -= 1
            thing = near[first]
            if thing.x < right and thing.x + thing.width > left:
                if last < 0:
                    last = first
                covers = thing.solid and thing.x <= left and thing.x + thing.width >= right
                if covers and thing.y <= top and thing.y + thing.height >= bottom:
                    break
        plain = thing.color if first == last else -1
        if plain >= 0 and plain == self._plain[square]:
            return False
        self._plain[square] = plain
        if thing.color >= 0:
            self.canvas.fill(thing.color)
            first += 1
        for index in range(first, last + 1):
            thing = near[index]
            if thing.x < right and thing.x + thing.width > left:
                thing.draw(left, top)
        return True


class Thing:
    """Something with a place on the stage. Change it by its methods, which tell the painter."""

    solid = False  # nothing behind it shows through
    color = -1
    shown = True

    def __init__(self, painter: Painter, x: int, y: int, width: int, height: int) -> None:
        self._painter = painter
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        painter.things.append(self)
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
            self._painter.touch(self.x, self.y, self.width, self.height)

    def draw(self, left: int, top: int) -> None:
        """Draw its part of the square at that place onto the painter's canvas."""
        raise NotImplementedError

    def _touch(self) -> None:
        if self.shown:
            self._painter.touch(self.x, self.y, self.width, self.height)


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
        size = self._painter.size
        x = self.x - left
        y = self.y - top
        fill_region(
            self._painter.canvas,
            x if x > 0 else 0,
            y if y > 0 else 0,
            x + self.width if x + self.width < size else size,
            y + self.height if y + self.height < size else size,
            self.color,
        )
