"""Reads the built art. `sim/art` writes these files and describes their format."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Palette
from micropython import const

from screens import FOLDER

# Colours, as in sim/art/sources/palette.txt.
INK = const(1)
NIGHT = const(2)
DUSK = const(3)
SILVER = const(4)
WHITE = const(5)
CREAM = const(6)
TAN = const(7)
RED = const(9)
ORANGE = const(10)
YELLOW = const(11)
BLUE = const(13)

# Tiles of the icon sheets, as in sim/art/sources/icons.txt. A seat's number is its icon.
ROBOT = const(2)
LOCK = const(3)
ARROW = const(4)
POINTER = const(5)
CROSS = const(6)
STAR = const(7)
SPARK = const(8)

# Tiles of the cube sheets.
CUBE = const(0)
HOLE = const(1)
LIT = const(2)
BARRED = const(3)


class Sheet:
    """A row of equal tiles in one bitmap. `extra` is whatever follows them in the file."""

    def __init__(self, name: str) -> None:
        with open(FOLDER + "art/" + name + ".bin", "rb") as file:
            self.width, self.height, tiles, bits = file.read(4)
            self.bitmap = Bitmap(self.width * tiles, self.height, 1 << bits)
            bitmaptools.readinto(self.bitmap, file, bits, 1, True)
            self.extra = file.read()


def load_palette() -> Palette:
    palette = Palette(16)
    with open(FOLDER + "art/palette.bin", "rb") as file:
        for index in range(16):
            palette[index] = file.read(3)
    palette.make_transparent(0)
    return palette
