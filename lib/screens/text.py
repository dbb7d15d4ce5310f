"""Words. A letter is a few rectangles, so it comes in any colour and size at no further cost."""

from __future__ import annotations

from array import array

from bitmaptools import fill_region
from micropython import const

from screens import FOLDER
from screens.painter import Thing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.painter import Painter

LINE_HEIGHT = const(11)
_ASCII = const(127)  # a glyph's number is its code up to here. Rarer letters follow
_UNKNOWN = const(63)  # the question mark


class Font:
    def __init__(self) -> None:
        with open(FOLDER + "art/font.bin", "rb") as file:
            count = file.read(1)[0]
            self.widths = file.read(count)
            self.starts = array("H", file.read(2 * count + 2))
            self.strokes = file.read(self.starts[count])
            self._rare = file.read()

    def spell(self, text: str) -> bytes:
        """Each letter's glyph, or a question mark's. Bytes are far quicker to walk than letters."""
        data = text.encode()
        if len(data) == len(text):
            return data
        glyphs = b""
        start = at = 0
        for byte in data:
            if byte >= 0xC0:  # the first of a letter's bytes
                end = at + (2 if byte < 0xE0 else 3 if byte < 0xF0 else 4)
                found = self._rare.find(data[at:end])
                glyphs += data[start:at] + bytes((_ASCII + found // 3 if found >= 0 else _UNKNOWN,))
                start = end
            at += 1
        return glyphs + data[start:]

    def measure(self, text: str) -> int:
        return self.span(self.spell(text))

    def span(self, glyphs: bytes) -> int:
        widths = self.widths
        width = -1  # nothing follows the last letter
        for glyph in glyphs:
            width += widths[glyph]
        return width


class Text(Thing):
    """A place for `lines` lines of `room` font pixels. The tests hold every string to it."""

    def __init__(
        self, painter: Painter, font: Font, place: tuple[int, int, int, int], ink: int, scale: int
    ) -> None:
        x, y, width, self.lines = place
        self.room = width // scale
        self.words = ""
        self._indent = 0  # of the widest row
        self.font = font
        self.ink = ink
        self.scale = scale
        self.rows: list[tuple[int, bytes]] = []  # each one's width, and its glyphs
        super().__init__(painter, x, y, 0, 0)

    def say(self, words: str, centred: bool = True) -> None:
        if words != self.words:
            self.set_rows(self.split(words) if self.lines > 1 else [words], centred)

    def split(self, words: str) -> list[str]:
        """One line if that is enough, and otherwise two of even length."""
        if self.font.measure(words) > self.room:
            middle = len(words) // 2
            before = words.rfind(" ", 0, middle + 1)
            after = words.find(" ", middle)
            cut = before if after < 0 or 0 < middle - before <= after - middle else after
            if cut > 0:
                return [words[:cut], words[cut + 1 :]]
        return [words]

    def set_rows(self, rows: list[str], centred: bool = True) -> None:
        font = self.font
        scale = self.scale
        self._touch()
        self.words = rows[0] if len(rows) == 1 else " ".join(rows)
        self.rows = []
        widest = 0
        for row in rows:
            glyphs = font.spell(row)
            span = font.span(glyphs)
            widest = span if span > widest else widest
            self.rows.append((span, glyphs))
        self.centred = centred
        self.x -= self._indent
        self._indent = centred * (self.room - widest) // 2 * scale
        self.x += self._indent
        self.width = widest * scale
        self.height = (len(rows) * LINE_HEIGHT - 1) * scale if rows else 0
        self._touch()

    def fits(self) -> bool:
        return self.width <= self.room * self.scale

    def draw(self, left: int, top: int) -> None:
        painter = self.painter
        scale = self.scale
        y = self.y - top
        for span, glyphs in self.rows:
            if -(LINE_HEIGHT - 1) * scale < y < painter.rows:
                x = self.x + self.centred * (self.width // scale - span) // 2 * scale
                self._draw_row(glyphs, x - left, y, painter.size, scale)
            y += LINE_HEIGHT * scale

    def _draw_row(self, glyphs: bytes, x: int, y: int, size: int, scale: int) -> None:
        canvas = self.painter.canvas
        widths = self.font.widths
        starts = self.font.starts
        strokes = self.font.strokes
        ink = self.ink
        rows = self.painter.rows
        for glyph in glyphs:
            after = x + widths[glyph] * scale
            if after > scale:
                for at in range(starts[glyph], starts[glyph + 1], 2):
                    edges = strokes[at]
                    y1 = y + (edges >> 4) * scale
                    y2 = y + (edges & 15) * scale
                    if y1 < rows and y2 > 0:
                        edges = strokes[at + 1]
                        x1 = x + (edges >> 4) * scale
                        x2 = x + (edges & 15) * scale
                        if x1 < size and x2 > 0:
                            fill_region(
                                canvas,
                                x1 if x1 > 0 else 0,
                                y1 if y1 > 0 else 0,
                                x2 if x2 < size else size,
                                y2 if y2 < size else size,
                                ink,
                            )
                if after >= size:
                    return
            x = after
