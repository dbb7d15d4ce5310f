"""Stands in for `analogio`."""

from __future__ import annotations

from sim.device.firmware import chip

_AT_REST = 35008  # off centre, as real sticks are


class AnalogIn:
    def __init__(self, pin: chip.Pin) -> None:
        if 0 <= pin.number < 26:
            raise ValueError("Invalid pin")
        chip.claim(pin)
        self._name = pin.name
        self._low = pin.name + "-"
        self._high = pin.name + "+"

    @property
    def value(self) -> int:
        if self._low in chip.closed:
            return 0
        return 65520 if self._high in chip.closed else chip.levels.get(self._name, _AT_REST)
