"""The hardware: one small file per board, behind one class. Private: see docs/architecture.md."""

from __future__ import annotations

import sys

import microcontroller

from handheld.backlight import Backlight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

    from handheld.buttons import Buttons
    from handheld.speaker import Speaker


class Handheld:
    def __init__(
        self, display: BusDisplay, buttons: Buttons, speaker: Speaker | None, dimmable: bool = True
    ) -> None:
        display.auto_refresh = False  # a half-built screen must never show
        self.display = display
        self.buttons = buttons
        self.speaker = speaker
        self.backlight = Backlight(display if dimmable else None)
        self.link_pins: tuple[Pin, Pin] | None = None  # TX and RX; `startup` finds them
        self.nvm = microcontroller.nvm
        self.nvm_appends = sys.platform.startswith("RP2")  # other chips erase for every write


def unload(*prefixes: str) -> None:
    """Forget the modules whose names start so, and their code can leave the heap."""
    for name in list(sys.modules):
        for prefix in prefixes:
            if name.startswith(prefix):
                del sys.modules[name]
                package, child = name.rsplit(".", 1)
                if package in sys.modules:
                    delattr(sys.modules[package], child)
