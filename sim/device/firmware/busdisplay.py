"""Stands in for `busdisplay`. The panel is taken to be mounted as its rotation says."""

from __future__ import annotations

from array import array
from struct import pack

from sim.device.firmware import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BusDisplay:
    def __init__(
        self,
        display_bus: Any,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: chip.Pin | None = None,
    ) -> None:
        if rotation % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        chip.claim(backlight_pin)
        self._has_pwm = backlight_pin is not None and chip.take_pwm(backlight_pin)
        if backlight_pin:
            chip.display_pins.append(backlight_pin)
        self.bus = display_bus
        at = 0
        while at < len(init_sequence):
            count = init_sequence[at + 1]
            self.bus.send(init_sequence[at], init_sequence[at + 2 : at + 2 + (count & 127)])
            at += 2 + (count & 127) + (count >> 7)  # the top bit announces a delay
        chip.panel.mount(width, height, colstart, rowstart, rotation)
        self.width = width
        self.height = height
        self.rotation = rotation
        self.auto_refresh = True
        self.root_group: Any = None
        self._start = (colstart, rowstart)
        self._dimmable = backlight_pin is not None

    @property
    def brightness(self) -> float:
        return float(chip.panel.brightness)

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        chip.panel.brightness = value if self._has_pwm else float(value > 0.99)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        for grid in self.root_group or ():
            width = grid.bitmap.width
            for index in grid._changed:
                for row in range(grid.tile_height):
                    at = (grid._tiles[index] * grid.tile_height + row) * width
                    x = grid.x + index % grid.width * width
                    y = grid.y + index // grid.width * grid.tile_height + row
                    self._send_row(x, y, list(grid.bitmap[at : at + width]))
            grid._changed = []
        return True

    def _send_row(self, x: int, y: int, pixels: list[int]) -> None:
        """displayio rotates in software."""
        along, across = (x, x + len(pixels) - 1), (y, y)
        if self.rotation >= 180:
            along = (self.width - 1 - along[1], self.width - 1 - along[0])
            pixels.reverse()
        if self.rotation in (90, 180):
            across = (self.height - 1 - y,) * 2
        spans = (across, along) if self.rotation % 180 else (along, across)
        for axis in range(2):
            start = self._start[axis]
            self.bus.send(0x2A + axis, pack(">HH", start + spans[axis][0], start + spans[axis][1]))
        self.bus.send(0x2C, array("H", pixels))
