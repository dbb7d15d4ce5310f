"""The hardware: one small file per board, behind one class. Private: see docs/architecture.md."""

from __future__ import annotations

import os
import sys

import board
import microcontroller

from handheld.backlight import Backlight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from handheld.buttons import Buttons


class SetupError(Exception):
    """The board is unknown, or settings.toml is wrong. The message names the cause."""


class Handheld:
    def __init__(self, display: BusDisplay, buttons: Buttons, dimmable: bool = True) -> None:
        display.auto_refresh = False  # a half-built screen must never show
        self.display = display
        self.buttons = buttons
        self.backlight = Backlight(display if dimmable else None)
        self.nvm = microcontroller.nvm
        self.nvm_appends = sys.platform.startswith("RP2")  # other chips erase for every write


def setting(name: str) -> str:
    """A CUBEMATCH_ line of settings.toml as text, or "" if there is none."""
    try:
        value = os.getenv("CUBEMATCH_" + name)
    except ValueError:
        raise SetupError(
            "settings.toml: CUBEMATCH_%s must be a whole number or text in double quotes" % name
        ) from None
    return "" if value is None else str(value).strip()


def open_board() -> Handheld:
    name = "handheld.homemade" if setting("DISPLAY") else "handheld.boards." + board.board_id
    try:
        __import__(name)
    except ImportError as error:
        if board.board_id not in str(error):
            raise
        raise SetupError(
            "the board '%s' is not built in: describe it in settings.toml, "
            "starting with CUBEMATCH_DISPLAY" % board.board_id
        ) from None
    handheld: Handheld = sys.modules[name].connect()
    unload(name)
    return handheld


def unload(name: str) -> None:
    """Forget a module, so that its code can leave the heap."""
    if sys.modules.pop(name, None):
        package, child = name.rsplit(".", 1)
        delattr(sys.modules[package], child)
