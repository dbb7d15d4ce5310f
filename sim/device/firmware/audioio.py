"""Stands in for `audioio`, which RP2 boards lack."""

from __future__ import annotations

from sim.device.firmware import chip


class AudioOut(chip.AudioOutput):
    def __init__(self, left_channel: chip.Pin) -> None:
        self.connect(left_channel, not chip.platform.startswith("RP2"))
