"""Stands in for `nvm`, erasing when the real chip would and open to a power cut at any byte."""

from __future__ import annotations

from sim.device.firmware import chip


class ByteArray:
    def __len__(self) -> int:
        return len(chip.flash)

    def __getitem__(self, index: slice) -> bytearray:
        return chip.flash[index]

    def __setitem__(self, index: slice, value: bytes | bytearray) -> None:
        flash = chip.flash
        start = index.start or 0
        old = flash[index]
        if len(old) != len(value):
            raise ValueError("Slice and value different lengths.")
        if not chip.platform.startswith("RP2") or old != b"\xff" * len(old):
            # The whole block is erased and programmed again, from its first byte.
            value = flash[:start] + value + flash[start + len(value) :]
            start = 0
            flash[:] = b"\xff" * len(flash)
            chip.erases += 1
        if chip.bytes_until_cut is not None:
            value = value[: chip.bytes_until_cut]
            chip.bytes_until_cut -= len(value)
        flash[start : start + len(value)] = value
        chip.writes += 1
        chip.flash_written()
        if chip.bytes_until_cut == 0:
            raise chip.PowerCut
