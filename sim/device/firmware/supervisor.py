"""Stands in for `supervisor`."""

from sim.device.firmware import chip

_FIRST_WRAP_MS = 65536  # as on a board, where it is early to expose careless arithmetic


class StatusBar:
    display = True


class Runtime:
    autoreload = True


status_bar = StatusBar()
runtime = Runtime()


def ticks_ms() -> int:
    return (int(chip.now) - _FIRST_WRAP_MS) & 0x1FFFFFFF
