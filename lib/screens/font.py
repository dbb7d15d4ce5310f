"""Our font, in the shape that adafruit_display_text asks for."""

from __future__ import annotations

from micropython import const

from screens.sheets import Sheet

LINE_HEIGHT = const(11)
_ASCII = const(95)  # the sheet starts with the characters from space to tilde


class Font:
    """It is also its own glyph: labels use each one at once, so none has to be allocated."""

    ascent = 8
    descent = 2
    dx = 0

    def __init__(self) -> None:
        sheet = Sheet("font")
        self.bitmap = sheet.bitmap
        self.height = sheet.height
        self.dy = -sheet.height  # so that a label's y is its top
        self._tile_width = sheet.width
        glyphs = sheet.bitmap.width // sheet.width
        self._widths = sheet.extra[:glyphs]
        self._beyond_ascii = str(sheet.extra[glyphs:], "utf-8")

    def get_bounding_box(self) -> tuple[int, int]:
        return self._tile_width, LINE_HEIGHT

    def get_glyph(self, codepoint: int) -> Font | None:
        index = codepoint - 32
        if index >= _ASCII:
            found = self._beyond_ascii.find(chr(codepoint))
            index = _ASCII + found if found >= 0 else -1
        if index < 0:
            return None
        self.tile_index = index
        self.width = self._tile_width if index else 0  # a space needs no tile
        self.shift_x = self._widths[index] + 1
        return self

    def measure(self, text: str) -> int:
        width = -1  # nothing follows the last letter
        for character in text:
            if self.get_glyph(ord(character)):
                width += self.shift_x
        return width
