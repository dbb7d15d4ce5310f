"""Stands in for `busdisplay`."""

from __future__ import annotations

from sim.firmware import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BusDisplay:
    def __init__(self, display_bus: Any, init_sequence: bytes, *, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.auto_refresh = True
        self._root_group = None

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
