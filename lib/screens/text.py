"""Words in a box."""

from __future__ import annotations

import adafruit_display_text
from adafruit_display_text.label import Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.font import Font

# We draw no backgrounds and wrap text ourselves, and these would hold 2 KB of heap.
Label._create_background_box = None
del adafruit_display_text.wrap_text_to_lines, adafruit_display_text.wrap_text_to_pixels


class Text:
    """A label that wraps and centres its lines in `width` screen pixels.

    `lines` is how many its place has room for; the tests hold every string to it.
    """

    def __init__(self, font: Font, color: int | None, scale: int, width: int, lines: int) -> None:
        self.label = Label(font, color=color, scale=scale, line_spacing=1, base_alignment=True)
        self.room = width // scale
        self.lines = lines

    def say(self, text: str, centred: bool = True) -> None:
        font = self.label.font
        rows: list[str] = []
        for part in text.split(" "):
            if rows and font.measure(rows[-1] + " " + part) <= self.room:
                rows[-1] += " " + part
            else:
                rows.append(part)
        if centred:
            for index in range(len(rows)):
                # Spaces cost no heap, and are three pixels each.
                rows[index] = " " * ((self.room - font.measure(rows[index]) + 2) // 6) + rows[index]
        self.label.text = "\n".join(rows)
