"""Stands in for `busio`."""

from __future__ import annotations

from sim.firmware import chip


def _number(pin: chip.Pin) -> int:
    """An RP2 pin's number, or -1 for a pin that goes by another name."""
    return int(pin.name[2:]) if pin.name.startswith("GP") else -1


class SPI:
    def __init__(self, clock: chip.Pin, MOSI: chip.Pin | None = None) -> None:
        # An RP2 offers each signal on every fourth pin, and its two buses take turns by eights.
        sck = _number(clock)
        if MOSI and (sck % 4 != 2 or _number(MOSI) % 4 != 3 or (sck ^ _number(MOSI)) & 8):
            raise ValueError("Invalid pins")
        chip.claim(clock, MOSI)
