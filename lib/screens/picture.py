"""Tiles of a sheet, side by side: a cube, an icon, a portrait, or the whole grid."""

from __future__ import annotations

from micropython import const

from screens.painter import Thing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.painter import Painter
    from screens.sheets import Outlines, Sheet

_EMPTY = const(255)  # as the engine's NONE, so that a missing symbol shows nothing


class Picture(Thing):
    _hidden_left = _hidden_top = 0  # of a cropped one

    def __init__(
        self,
        painter: Painter,
        sheet: Sheet | Outlines,
        x: int,
        y: int,
        tiles: bytearray,
        across: int,
    ) -> None:
        self.sheet = sheet
        self.tiles = tiles
        self._across = across
        super().__init__(painter, x, y, across * sheet.width, len(tiles) // across * sheet.height)

    def put(self, tile: int, index: int = 0) -> None:
        if tile != self.tiles[index]:
            self.tiles[index] = tile
            if len(self.tiles) == 1:
                self._touch()
            elif self.shown:
                sheet = self.sheet
                x = self.x + index % self._across * sheet.width
                y = self.y + index // self._across * sheet.height
                self._painter.touch(x, y, sheet.width, sheet.height)

    def crop(self, x: int, y: int, left: int, top: int, width: int, height: int) -> None:
        """Show only a part of it, with that part's corner at (x, y)."""
        if left != self._hidden_left or top != self._hidden_top:
            self._hidden_left = left
            self._hidden_top = top
            self._touch()
        self.place(x, y, width, height)

    def draw(self, left: int, top: int) -> None:
        sheet = self.sheet
        size = self._painter.size
        origin_x = self.x - self._hidden_left - left
        origin_y = self.y - self._hidden_top - top
        askew = origin_x % size or origin_y % size or self.width % size or self.height % size
        if not askew and size == sheet.width == sheet.height:  # one tile is just this square
            tile = self.tiles[-origin_y // size * self._across - origin_x // size]
            if tile != _EMPTY:
                sheet.stamp(tile, 0, 0, 0, 0, size, size, self.solid)
            return
        # No `min` or `max` in the painter's loops: on a board each call costs as much as a line.
        right = self.x + self.width - left if self.x + self.width < left + size else size
        bottom = self.y + self.height - top if self.y + self.height < top + size else size
        y = self.y - top if self.y > top else 0
        while y < bottom:
            inside_y = (y - origin_y) % sheet.height
            height = sheet.height - inside_y
            if height > bottom - y:
                height = bottom - y
            first = (y - origin_y) // sheet.height * self._across
            x = self.x - left if self.x > left else 0
            while x < right:
                inside_x = (x - origin_x) % sheet.width
                width = sheet.width - inside_x
                if width > right - x:
                    width = right - x
                tile = self.tiles[first + (x - origin_x) // sheet.width]
                if tile != _EMPTY:
                    sheet.stamp(tile, x, y, inside_x, inside_y, width, height, self.solid)
                x += width
            y += height
