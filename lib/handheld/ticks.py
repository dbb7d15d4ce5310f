"""Milliseconds that wrap, first about 65 seconds after boot."""

from supervisor import ticks_ms


def between(earlier: int, later: int) -> int:
    return (later - earlier) & 0x1FFFFFFF


def since(then: int) -> int:
    return (ticks_ms() - then) & 0x1FFFFFFF
