"""Stands in for `displayio` where there is none. It draws nothing, but takes the same heap.

The sizes are those of the firmware's structures on a 32-bit chip, rounded up to 16-byte blocks.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Bitmap:
    """48 bytes, and rows of whole 32-bit words."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while 1 << bits < value_count:
            bits *= 2
        self.width = width
        self.height = height
        self._pixels = bytearray((width * bits + 31) // 32 * 4 * height)

    def fill(self, value: int) -> None:
        pass


class Palette:
    """16 bytes, and 16 for each colour."""

    def __init__(self, color_count: int) -> None:
        self._colors = [0] * (4 * color_count)

    def __getitem__(self, index: int) -> int:
        return self._colors[4 * index]

    def __setitem__(self, index: int, color: int | bytes) -> None:
        self._colors[4 * index] = color if isinstance(color, int) else int.from_bytes(color, "big")

    def make_transparent(self, palette_index: int) -> None:
        pass

    def make_opaque(self, palette_index: int) -> None:
        pass


class TileGrid:
    """96 bytes, which nine attributes take, and a byte for each tile if there are over four."""

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self._palette = pixel_shader
        self._tile_width = tile_width or bitmap.width
        self._tile_height = tile_height or bitmap.height
        self._size = width * height
        self._tiles = bytes(self._size) if self._size > 4 else None
        self.x = x
        self.y = y
        self.hidden = False
        self[0] = default_tile

    def __setitem__(self, index: int, tile: int) -> None:
        tiles = self.bitmap.width // self._tile_width * (self.bitmap.height // self._tile_height)
        if not (0 <= index < self._size and 0 <= tile < tiles):
            raise IndexError("Tile index out of bounds")


class Group:
    """64 bytes and a list. In a subclass they come on top of its own attributes."""

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._layers: list[Any] = []
        self._native = (scale, None)
        self.x = x
        self.y = y
        self.hidden = False

    @property
    def scale(self) -> int:
        return self._native[0]

    def append(self, layer: Any) -> None:
        self._layers.append(layer)

    def pop(self, index: int = -1) -> Any:
        return self._layers.pop(index)

    def __len__(self) -> int:
        return len(self._layers)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._layers)

    def __setitem__(self, index: int, layer: Any) -> None:
        self._layers[index] = layer


def release_displays() -> None:
    pass
