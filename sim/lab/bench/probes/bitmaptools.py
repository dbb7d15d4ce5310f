"""Takes the place of the stand-in, which would allocate. Like the firmware, this does not."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    pass


def arrayblit(bitmap: Any, data: Any, x1: int, y1: int, x2: int, y2: int, skip: Any) -> None:
    pass


def blit(
    dest: Any, source: Any, x: int, y: int, *, x1: int, x2: int, y2: int, skip_source_index: Any
) -> None:
    pass
