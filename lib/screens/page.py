"""Menus as Adafruit's library lays them out. The painter then draws them."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from displayio import Group
from micropython import const

from screens.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from screens.app import App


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
