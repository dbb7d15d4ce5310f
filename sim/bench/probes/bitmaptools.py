"""Stands in for `bitmaptools` where there is none. It checks bounds as the firmware does."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def readinto(
    bitmap: Any, file: Any, bits_per_pixel: int, element_size: int, reverse_pixels_in_element: bool
) -> None:
    size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
    if len(file.read(size)) != size:
        raise EOFError


def blit(
    dest_bitmap: Any,
    source_bitmap: Any,
    x: int,
    y: int,
    *,
    x1: int,
    x2: int,
    skip_source_index: int,
) -> None:
    inside = 0 <= x <= dest_bitmap.width and 0 <= y <= dest_bitmap.height
    if not (inside and 0 <= x1 <= x2 <= source_bitmap.width):
        raise ValueError("out of range")


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if not (0 <= x1 <= x2 <= dest_bitmap.width and 0 <= y1 <= y2 <= dest_bitmap.height):
        raise ValueError("out of range")


def rotozoom(
    dest_bitmap: Any,
    source_bitmap: Any,
    *,
    px: int,
    source_clip0: tuple[int, int],
    source_clip1: tuple[int, int],
    scale: float,
    skip_index: int,
) -> None:
    pass
