"""Stands in for the little of `displayio` that the game and Adafruit's layout use."""

from __future__ import annotations

from array import array

from sim.device.firmware import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Bitmap(array):  # type: ignore[type-arg]
    """An array, so that it has a buffer as the firmware's does. It always has 16 bits a pixel."""

    def __new__(cls, width: int, height: int, value_count: int) -> Bitmap:
        if width % 2 or value_count != 65536:
            raise NotImplementedError("only 16-bit bitmaps of even width are simulated")
        return super().__new__(cls, "H", bytes(2 * width * height))  # type: ignore[return-value]

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = width
        self.height = height

    def fill(self, value: int) -> None:
        self[:] = array("H", (value,)) * len(self)


class Palette:
    """Adafruit's text library imports it."""


class Colorspace:
    RGB565_SWAPPED = "RGB565_SWAPPED"


class ColorConverter:
    def __init__(self, *, input_colorspace: str = "RGB888") -> None:
        if input_colorspace != Colorspace.RGB565_SWAPPED:
            raise NotImplementedError("only swapped RGB565 is simulated")


class TileGrid:
    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: ColorConverter,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if tile_width != bitmap.width or bitmap.height % tile_height:
            raise NotImplementedError("only tiles that are strips of the bitmap are simulated")
        self.bitmap = bitmap
        self.tile_height = tile_height
        self.width = width
        self.x = x
        self.y = y
        self._tiles = bytearray(width * height)
        self._changed = list(range(width * height))

    def __setitem__(self, index: int, tile: int) -> None:
        if tile >= self.bitmap.height // self.tile_height:
            raise ValueError("Tile index out of bounds")
        self._tiles[index] = tile
        self._changed.append(index)


class Group:
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._layers: list[Any] = []
        self.x = x
        self.y = y

    def append(self, layer: Any) -> None:
        if not isinstance(layer, (Group, TileGrid)):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        self._layers.append(layer)

    def __getitem__(self, index: int) -> Any:
        return self._layers[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._layers)

    def __contains__(self, layer: object) -> bool:
        return layer in self._layers


def release_displays() -> None:
    chip.release(*chip.display_pins)
