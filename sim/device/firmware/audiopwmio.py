"""Stands in for `audiopwmio`, which only RP2 boards have."""

from __future__ import annotations

from sim.device.firmware import chip


class PWMAudioOut(chip.AudioOutput):
    def __init__(self, left_channel: chip.Pin) -> None:
        self.connect(left_channel, chip.platform.startswith("RP2"))
