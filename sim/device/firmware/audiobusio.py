"""Stands in for `audiobusio`."""

from __future__ import annotations

from sim.device.firmware import chip


class I2SOut(chip.AudioOutput):
    def __init__(self, bit_clock: chip.Pin, word_select: chip.Pin, data: chip.Pin) -> None:
        if bit_clock.number >= 0 and abs(word_select.number - bit_clock.number) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        chip.claim(bit_clock, word_select, data)
