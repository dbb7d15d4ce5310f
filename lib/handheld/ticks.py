"""Milliseconds that wrap, first about 65 seconds after boot."""

from supervisor import ticks_ms


def between(start: int, end: int) -> int:
    return (end - start) & 0x1FFFFFFF


def since(start: int) -> int:
    return (ticks_ms() - start) & 0x1FFFFFFF
