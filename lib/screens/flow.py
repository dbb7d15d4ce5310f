"""What a scene yields each frame, to tell the loop what a press should do, and shared steps."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from handheld.buttons import DOWN, LEFT, RIGHT, UP
from handheld.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    from screens.painter import Thing

    Result = TypeVar("Result")
    Script = Generator[int, int, Result]

READY = const(0)  # waiting for a press
FLOURISH = const(1)  # a press cuts it short, and then counts
SHOW = const(2)  # a press skips it, and A or B is used up by that
BUSY = const(3)  # cannot be skipped
THINKING = const(4)  # as BUSY, and the next frame follows at once

FRAME_MS = const(10)  # of an animation. Waiting takes frames twice as long
WHOLE = const(256)

pace = 1  # 2 with the fast setting
skipping = False  # the loop sets it, to end every animation at once


def progress(milliseconds: int) -> Iterator[int]:
    """How far an animation has come, up to WHOLE. It goes by the clock, so frames may drop out."""
    milliseconds //= pace
    began = ticks_ms() - FRAME_MS  # its first frame already moves
    while not skipping and (passed := since(began)) < milliseconds:
        yield passed * WHOLE // milliseconds
    yield WHOLE


def linger(milliseconds: int) -> Script[None]:
    for _ in progress(milliseconds):
        yield SHOW


def arc(part: int, height: int) -> int:
    """How high a hop is, when `part` of it is done."""
    return height * part * (WHOLE - part) >> 14


def glide(thing: Thing, x: int, y: int, milliseconds: int, lift: int = 0) -> Script[None]:
    """Move a thing to (x, y), in an arc `lift` pixels high."""
    from_x = thing.x
    from_y = thing.y
    for part in progress(milliseconds):
        thing.move(
            from_x + (x - from_x) * part // WHOLE,
            from_y + (y - from_y) * part // WHOLE - arc(part, lift),
        )
        yield SHOW


def moved(index: int, press: int, across: int, rows: int) -> int:
    """A cursor's next place in a block, wrapping at the edges."""
    column = index % across + (press == RIGHT) - (press == LEFT)
    row = index // across + (press == DOWN) - (press == UP)
    return row % rows * across + column % across
