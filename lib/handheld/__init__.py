"""The hardware: one small file per board, behind one class. Private: see docs/architecture.md."""

from __future__ import annotations

import sys

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from handheld.buttons import Buttons


class Handheld:
    def __init__(self, display: BusDisplay, buttons: Buttons) -> None:
        self.display = display
        self.buttons = buttons
        display.auto_refresh = False  # a half-built screen must never show


def open_board() -> Handheld:
    name = "handheld.boards." + board.board_id
    __import__(name)
    handheld: Handheld = sys.modules[name].connect()
    unload(name)
    return handheld


def unload(name: str) -> None:
    """Forget a module, so that its code can leave the heap."""
    if sys.modules.pop(name, None):
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
