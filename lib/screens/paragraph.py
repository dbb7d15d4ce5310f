"""Several lines of text, as Adafruit's library wraps them. The painter then draws them."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.text import Text


def paragraph(text: Text, words: str) -> None:
    """The library's wrapping by pixels takes 50 ms a page, so this counts letters and checks."""
    letters = max(len(words) * text.room // text.font.measure(words), 4) + 1
    text.set_rows(wrap_text_to_lines(words, letters - 2))  # with margins, if there is room
    if text.fits() and len(text.rows) <= text.lines:
        return
    while True:
        text.set_rows(wrap_text_to_lines(words, letters))
        if text.fits() or letters < 4:
            return
        letters -= 2
