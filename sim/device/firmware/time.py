"""Stands in for `time`. Sleeping only moves the board's clock."""

from sim.device.firmware import chip

_MILLISECONDS: dict[
    float, int
] = {}  # remembered, as MicroPython allocates floats and boards do not


def sleep(seconds: float) -> None:
    if seconds not in _MILLISECONDS:
        _MILLISECONDS[seconds] = round(seconds * 1000)
    chip.now += _MILLISECONDS[seconds]
