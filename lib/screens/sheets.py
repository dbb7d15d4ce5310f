"""Reads the built art, whose formats `sim/ship/art/formats.py` describes.

`stamp` draws the part of a tile from (left, top) at (x, y) on the canvas.
"""

from __future__ import annotations

from bitmaptools import arrayblit, blit, fill_region
from displayio import Bitmap
from micropython import const

from screens import FOLDER
from screens.catalogue import CLEAR, DARK, PAPER, TINTS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from screens.painter import Painter


class Sheet:
    """Equal tiles of panel-ready pixels, which stay on the drive."""

    def __init__(self, name: str, painter: Painter, trays: list[Bitmap]) -> None:
        """Its pixels pass through a tray: one of `trays` if that is as wide, or else its own."""
        self.open(name)
        self.painter = painter
        rows = min(self.height, painter.size)
        fitting = [tray for tray in trays if tray.width == self.width and tray.height >= rows]
        self.tray: Any = fitting[0] if fitting else Bitmap(self.width, rows, 65536)

    def open(self, name: str) -> None:
        """Another file must have tiles of the same size."""
        self.file: Any = open(FOLDER + "art/" + name + ".bin", "rb")  # noqa: SIM115
        self.width, self.height = self.file.read(2)

    def stamp(
        self, tile: int, x: int, y: int, left: int, top: int, width: int, height: int, solid: bool
    ) -> None:
        painter = self.painter
        canvas = painter.canvas
        row = 2 * self.width
        clear = None if solid else CLEAR
        if solid and tile >= DARK:  # only cubes are solid and have so many tiles
            if width == painter.size and height == painter.rows:
                canvas.fill(TINTS[tile >> 4])
            else:
                fill_region(canvas, x, y, x + width, y + height, TINTS[tile >> 4])
            clear = PAPER
            tile &= 15
        self.file.seek(4 + (tile * self.height + top) * row)
        if clear is None and y == 0 and width == self.width == painter.size:
            self.file.readinto(canvas, height * row)
            return
        self.file.readinto(self.tray, height * row)
        if width == self.width:  # twice as fast, but it cannot leave columns out
            arrayblit(canvas, self.tray, x, y, x + width, y + height, clear)
        else:
            blit(
                canvas,
                self.tray,
                x,
                y,
                x1=left,
                x2=left + width,
                y2=height,
                skip_source_index=clear,
            )


class Fronts:
    """Just the fronts of a sheet's cubes. Each stands in the middle of a tile as high as a cube."""

    def __init__(self, cast: Sheet, face: int) -> None:
        self.cast = cast
        self.width = face
        self.height = cast.height

    def stamp(
        self, tile: int, x: int, y: int, left: int, top: int, width: int, height: int, solid: bool
    ) -> None:
        spare = self.height - self.width
        top -= spare // 2  # from here on, counted from the front's own edge
        bottom = top + height if top + height < self.width else self.width
        if top < 0:
            y -= top
            top = 0
        if top < bottom:
            self.cast.stamp(tile, x, y, left, top + spare - 1, width, bottom - top, True)


class Outlines:
    """Square tiles that are mostly clear, kept as a few coloured rectangles each."""

    def __init__(self, name: str, canvas: Bitmap) -> None:
        with open(FOLDER + "art/" + name + ".bin", "rb") as file:
            self.data = file.read()
        self.width = self.height = self.data[0]
        self.canvas = canvas

    def stamp(
        self, tile: int, x: int, y: int, left: int, top: int, width: int, height: int, solid: bool
    ) -> None:
        data = self.data
        right = left + width
        bottom = top + height
        x -= left
        y -= top
        first = data[1] + 3  # the rectangles come after the tiles' starts
        for at in range(first + 6 * data[2 + tile], first + 6 * data[3 + tile], 6):
            x1 = data[at] if data[at] > left else left
            y1 = data[at + 1] if data[at + 1] > top else top
            x2 = data[at + 2] if data[at + 2] < right else right
            y2 = data[at + 3] if data[at + 3] < bottom else bottom
            if x1 < x2 and y1 < y2:
                color = data[at + 4] | data[at + 5] << 8
                fill_region(self.canvas, x + x1, y + y1, x + x2, y + y2, color)


if TYPE_CHECKING:
    Tiles = Sheet | Fronts | Outlines
