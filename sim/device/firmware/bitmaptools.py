"""Stands in for `bitmaptools`. It checks bounds as the firmware does."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _check(bitmap: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    if not (0 <= x1 <= x2 <= bitmap.width and 0 <= y1 <= y2 <= bitmap.height):
        raise ValueError("out of range")


def _copy(
    bitmap: Any, at: int, source: Any, start: int, stride: int, width: int, rows: int, skip: Any
) -> None:
    for _ in range(rows if width else 0):
        row = source[start : start + width]
        if skip is not None and skip in tuple(row):  # MicroPython cannot search an array
            for index in range(width):
                if row[index] == skip:
                    row[index] = bitmap[at + index]
        bitmap[at : at + width] = row
        at += bitmap.width
        start += stride


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check(dest_bitmap, x1, y1, x2, y2)
    row = array("H", (value,) * (x2 - x1))
    for y in range(y1, y2 if row else y1):
        at = y * dest_bitmap.width
        dest_bitmap[at + x1 : at + x2] = row


def arrayblit(
    bitmap: Any,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int = -1,
    y2: int = -1,
    skip_index: int | None = None,
) -> None:
    _check(bitmap, x1, y1, x2, y2)
    if len(data) < (x2 - x1) * (y2 - y1):
        raise IndexError("index out of range")
    _copy(bitmap, y1 * bitmap.width + x1, data, 0, x2 - x1, x2 - x1, y2 - y1, skip_index)


def blit(
    dest_bitmap: Any,
    source_bitmap: Any,
    x: int,
    y: int,
    *,
    x1: int = 0,
    x2: int = -1,
    y2: int = -1,
    skip_source_index: int | None = None,
) -> None:
    _check(source_bitmap, x1, 0, x2, y2)
    _check(dest_bitmap, x, y, x + x2 - x1, y + y2)  # stricter: the firmware would clip
    at = y * dest_bitmap.width + x
    _copy(dest_bitmap, at, source_bitmap, x1, source_bitmap.width, x2 - x1, y2, skip_source_index)
