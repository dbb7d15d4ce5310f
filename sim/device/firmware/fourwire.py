"""Stands in for `fourwire`."""

from __future__ import annotations

from sim.device.firmware import chip


class FourWire:
    def __init__(
        self,
        spi_bus: object,
        *,
        command: chip.Pin | None = None,
        chip_select: chip.Pin | None = None,
        reset: chip.Pin | None = None,
        baudrate: int = 24000000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        self._heard = bool(polarity and phase) or not chip.needs_mode_3
        chip.claim(command, chip_select, reset)

    def send(self, command: int, data: object) -> None:
        if self._heard:
            chip.panel.receive(command, data)
