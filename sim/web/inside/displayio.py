"""Takes the place of the stand-in, whose bitmap needs more of `array` than MicroPython has."""

from array import array

from sim.device.firmware.displayio import Group, Palette

__all__ = ["Bitmap", "Group", "Palette"]


class Bitmap(array):  # type: ignore[type-arg]
    def __init__(self, width: int, height: int, value_count: int) -> None:
        super().__init__("H", bytes(2 * width * height))  # type: ignore[call-arg]
        self.width = width
        self.height = height

    def fill(self, value: int) -> None:
        self[:] = array("H", [value] * len(self))
