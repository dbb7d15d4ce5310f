"""Menus and paragraphs as Adafruit's libraries lay them out. The painter then draws them."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from displayio import Group
from micropython import const

from screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from screens.app import App
    from screens.text import Text


class _Row(Group):
    """What the layout places."""

    width = 0
    height = 0


def menu(
    app: App, entries: Sequence[str], icons: Sequence[int], top: int, bottom: int, right: int = 0
) -> Menu:
    """A menu whose entries share the space between two heights, which are in units."""
    unit = app.stage.unit
    count = len(entries)
    height = min(bottom - top, 22 * count)
    layout = GridLayout(0, top + (bottom - top - height) // 2, 1, height, (1, count))
    for index in range(count):
        layout.add_content(_Row(), (0, index), (1, 1), layout_cells=False)
    layout.layout_cells()
    tops = [(layout.y + row.y + (row.height - 9) // 2) * unit for row in layout]
    return Menu(app, entries, icons, tops, 0, right)


def paragraph(text: Text, words: str) -> None:
    """The library's wrapping by pixels takes 50 ms a page, so this counts letters and checks."""
    letters = max(len(words) * text.room // text.font.measure(words), 4) + 1
    while True:
        text.set_rows(wrap_text_to_lines(words, letters))
        if text.fits() or letters < 4:
            return
        letters -= 2
