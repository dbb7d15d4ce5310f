"""What a scene yields each frame, to tell the loop what a press should do, and shared steps."""

from __future__ import annotations

from micropython import const

from handheld.buttons import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from displayio import TileGrid

    Result = TypeVar("Result")
    Script = Generator[int, int, Result]

READY = const(0)  # waiting for a press
FLOURISH = const(1)  # a press cuts it short, and then counts
SHOW = const(2)  # a press skips it, and A or B is used up by that
BUSY = const(3)  # cannot be skipped
THINKING = const(4)  # as BUSY, and the next frame follows at once


def linger(frames: int) -> Script[None]:
    for _ in range(frames):
        yield SHOW


def glide(sprite: TileGrid, x: int, y: int, frames: int, lift: int = 0) -> Script[None]:
    """Move a sprite to (x, y), in an arc `lift` pixels high."""
    from_x = sprite.x
    from_y = sprite.y
    for step in range(1, frames + 1):
        rise = 4 * lift * step * (frames - step) // (frames * frames)
        sprite.x = from_x + (x - from_x) * step // frames
        sprite.y = from_y + (y - from_y) * step // frames - rise
        yield SHOW


def moved(index: int, press: int, across: int, rows: int) -> int:
    """A cursor's next place in a block, wrapping at the edges."""
    column = index % across + (press == RIGHT) - (press == LEFT)
    row = index // across + (press == DOWN) - (press == UP)
    return row % rows * across + column % across
