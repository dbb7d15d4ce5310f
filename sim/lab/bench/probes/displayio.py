"""Takes the place of the stand-in with a bitmap that takes the firmware's heap, and no more."""

from array import array

from sim.device.firmware.displayio import Group, Palette, release_displays

__all__ = ["Bitmap", "Group", "Palette", "release_displays"]


class Bitmap(array):  # type: ignore[type-arg]
    def __init__(self, width: int, height: int, value_count: int) -> None:
        super().__init__("H", bytes(2 * width * height))  # type: ignore[call-arg]
        self.width = width
        self.height = height

    def fill(self, value: int) -> None:
        pass
