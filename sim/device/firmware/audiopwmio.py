"""Stands in for `audiopwmio`."""

from __future__ import annotations

from sim.device.firmware import chip


class PWMAudioOut(chip.AudioOutput):
    def __init__(self, left_channel: chip.Pin) -> None:
        if not chip.take_pwm(left_channel):
            raise RuntimeError("All timers in use")
        chip.claim(left_channel)
