"""Sends pixels through displayio, for a display whose offsets and scan order we cannot know."""

from __future__ import annotations

from displayio import Bitmap, ColorConverter, Colorspace, Group, TileGrid
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay


class SlowPanel:
    """A TileGrid lies over the stage, and redraws only the tiles that are written to.

    All of them show one bitmap, which is refilled through its buffer: that marks nothing as
    changed. A tile is two rows high, as the stage may end inside a square.
    """

    def __init__(self, display: BusDisplay) -> None:
        self.display = display

    def take_over(self, canvas: Bitmap, left: int, top: int, width: int, height: int) -> None:
        size = canvas.width
        shown = Bitmap(size, size, 65536)
        self._pixels = memoryview(shown)  # type: ignore[arg-type]
        self._tiles = TileGrid(
            shown,
            pixel_shader=ColorConverter(input_colorspace=Colorspace.RGB565_SWAPPED),
            width=width // size,
            height=height // 2,
            tile_width=size,
            tile_height=2,
            x=left,
            y=top,
        )
        self.across = width // size
        root = Group()
        root.append(self._tiles)
        self.display.root_group = root
        self.display.refresh()

    def hand_back(self) -> None:
        pass

    def send(self, x: int, y: int, width: int, height: int, pixels: Any) -> None:
        if len(pixels) == len(self._pixels):
            self._pixels[:] = pixels
        else:
            self._pixels[: len(pixels)] = pixels
        for strip in range(height // 2):
            self._tiles[(y // 2 + strip) * self.across + x // width] = strip
        self.display.refresh()
