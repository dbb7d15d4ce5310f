"""Stands in for `busdisplay`. The panel is taken to be mounted as its rotation says."""

from __future__ import annotations

from sim.firmware import chip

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
        chip.screen = chip.make_screen(width, height)
        self.width = width
        self.height = height
        self.auto_refresh = True
        self._dimmable = backlight_pin is not None
        self._root_group = None

    @property
    def brightness(self) -> float:
        return float(chip.screen.brightness)

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        chip.screen.brightness = value

    @property
    def root_group(self) -> Any:
        return self._root_group

    @root_group.setter
    def root_group(self, group: Any) -> None:
        self._root_group = group
        chip.screen.show(group)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        chip.screen.refresh()
        chip.end_frame()
        return True
