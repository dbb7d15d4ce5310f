"""Tiles of a sheet, side by side: a cube, an icon, a portrait, or the whole grid."""

from __future__ import annotations

from bitmaptools import fill_region
from micropython import const

from screens.catalogue import INK
from screens.painter import Thing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.painter import Painter
    from screens.sheets import Tiles

_EMPTY = const(255)  # as the engine's NONE, so a missing symbol shows nothing, or ink if solid


class Picture(Thing):
    _hidden_left = _hidden_top = 0  # of a cropped one

    def __init__(
        self, painter: Painter, sheet: Tiles, x: int, y: int, tiles: bytearray, across: int
    ) -> None:
        self.sheet = sheet
        self.tiles = tiles
        self.across = across
        super().__init__(painter, x, y, across * sheet.width, len(tiles) // across * sheet.height)

    def put(self, tile: int, index: int = 0) -> None:
        if tile != self.tiles[index]:
            self.tiles[index] = tile
            if len(self.tiles) == 1:
                self._touch()
            elif self.shown and not self.painter.is_new:
                sheet = self.sheet
                x = self.x + index % self.across * sheet.width
                y = self.y + index // self.across * sheet.height
                self.painter.touch(x, y, sheet.width, sheet.height)

    def crop(self, x: int, y: int, left: int, top: int, width: int, height: int) -> None:
        """Show only a part of it, with that part's corner at (x, y)."""
        if left != self._hidden_left or top != self._hidden_top:
            self._hidden_left = left
            self._hidden_top = top
            self._touch()
        self.place(x, y, width, height)

    def draw(self, left: int, top: int) -> None:
        painter = self.painter
        sheet = self.sheet
        x = self.x - left
        y = self.y - top
        right = x + self.width if x + self.width < painter.size else painter.size
        bottom = y + self.height if y + self.height < painter.rows else painter.rows
        inside_x = self._hidden_left
        inside_y = self._hidden_top
        if x < 0:
            inside_x -= x
            x = 0
        if y < 0:
            inside_y -= y
            y = 0
        first = inside_y // sheet.height * self.across + inside_x // sheet.width
        inside_y %= sheet.height
        while y < bottom:
            height = sheet.height - inside_y
            if height > bottom - y:
                height = bottom - y
            index = first
            at = x
            skipped = inside_x % sheet.width
            while at < right:
                width = sheet.width - skipped
                if width > right - at:
                    width = right - at
                tile = self.tiles[index]
                if tile != _EMPTY:
                    sheet.stamp(tile, at, y, skipped, inside_y, width, height, self.solid)
                elif self.solid:  # what is behind it may not have been drawn
                    fill_region(painter.canvas, at, y, at + width, y + height, INK)
                index += 1
                at += width
                skipped = 0
            first += self.across
            y += height
            inside_y = 0


class Squares(Picture):
    """One that stays at the stage's corner, with a tile to each of the painter's squares."""

    def draw(self, left: int, top: int) -> None:
        size = self.painter.size
        tile = self.tiles[top // size * self.across + left // size]
        if tile != _EMPTY:
            self.sheet.stamp(tile, 0, 0, 0, top % size, size, self.painter.rows, self.solid)
