"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

import board
import keypad

from handheld import Handheld
from handheld.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Buttons


def connect() -> Handheld:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=8,
        value_when_pressed=True,
    )
    return Handheld(board.DISPLAY, Buttons(keys, (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)))
