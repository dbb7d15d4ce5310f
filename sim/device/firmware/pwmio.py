"""Stands in for `pwmio`."""

from __future__ import annotations

from sim.device.firmware import chip


class PWMOut:
    def __init__(self, pin: chip.Pin) -> None:
        if not chip.take_pwm(pin):
            raise RuntimeError("Internal resource(s) in use")
        chip.claim(pin)
        self._pin = pin

    def deinit(self) -> None:
        chip.release(self._pin)
