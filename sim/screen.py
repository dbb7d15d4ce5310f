"""The glass of a simulated display: Blinka's displayio composes the pixels that land on it."""

from __future__ import annotations

import importlib
from typing import Any

from PIL import Image

_displayio: Any = importlib.import_module("displayio")
_Area: Any = importlib.import_module("displayio._area").Area
_structs: Any = importlib.import_module("displayio._structs")
_displayio._stop_background()  # its thread only serves auto-refreshing Blinka displays

_MOST_WAITING_AREAS = 60


class Screen:
    """Changed areas are noted at each refresh and composed only when someone looks.

    That keeps scripted play fast, while a missed change still shows as a stale pixel.
    """

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.brightness = 1.0
        self.pixels_sent = 0  # by the last refresh
        self.redrew_all = False  # because the last refresh had a new root group
        self._whole = _Area(0, 0, width, height)
        self._glass = Image.new("RGB", self.size)
        self._colorspace = _structs.ColorspaceStruct(depth=16)
        self._root: Any = None
        self._new_root = False
        self._waiting: list[Any] = []

    def show(self, root: Any) -> None:
        if root is not self._root:
            self._root = root
            self._new_root = True
            if root is not None:
                root._update_transform(_structs.TransformStruct(0, 0, 1, 1, 1, False, False, False))

    def refresh(self) -> None:
        if self._root is None:
            return
        changed: list[Any] = []
        self._root._get_refresh_areas(changed)
        self.redrew_all, self._new_root = self._new_root, False
        self.pixels_sent = 0
        for area in [self._whole] if self.redrew_all else changed:
            clipped = _Area()
            if self._whole.compute_overlap(area, clipped):
                self.pixels_sent += clipped.size()
                self._waiting.append(clipped)
        self._root._finish_refresh()
        if self.redrew_all or len(self._waiting) > _MOST_WAITING_AREAS:
            self._waiting = [self._whole]

    def picture(self) -> Image.Image:
        for area in self._waiting:
            self._glass.paste(self._compose(area), (area.x1, area.y1))
        self._waiting = []
        return self._glass.copy()

    def recomposed(self) -> Image.Image:
        """The picture drawn from scratch, whatever was reported as changed."""
        return self._compose(self._whole)

    def _compose(self, area: Any) -> Image.Image:
        pixels = bytearray(area.size() * 2 + 4 & ~3)
        mask = bytearray((area.size() // 32 + 1) * 4)
        words = memoryview(pixels).cast("I")
        self._root._fill_area(self._colorspace, area, memoryview(mask).cast("I"), words)
        return Image.frombytes("RGB", (area.width(), area.height()), bytes(pixels), "raw", "BGR;16")
