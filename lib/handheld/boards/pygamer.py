"""Adafruit PyGamer."""

import board
import keypad

from handheld import Handheld
from handheld.buttons import SELECT, START, A, B, Buttons
from handheld.stick import Stick


def connect() -> Handheld:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=4,
        value_when_pressed=True,
    )
    stick = Stick(board.JOYSTICK_X, board.JOYSTICK_Y)
    return Handheld(board.DISPLAY, Buttons(keys, (B, A, START, SELECT), stick))
