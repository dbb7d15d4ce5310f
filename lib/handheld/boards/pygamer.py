"""Adafruit PyGamer."""

import board
import keypad
from audioio import AudioOut

from handheld import Handheld
from handheld.buttons import SCAN_SECONDS, SELECT, START, A, B, Buttons
from handheld.panel import Panel
from handheld.speaker import Speaker
from handheld.stick import Stick


def connect() -> Handheld:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=4,
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    stick = Stick(board.JOYSTICK_X, board.JOYSTICK_Y)
    buttons = Buttons(keys, (B, A, START, SELECT), stick)
    return Handheld(
        board.DISPLAY,
        buttons,
        Speaker(AudioOut, board.SPEAKER, board.SPEAKER_ENABLE),
        panel=Panel(board.DISPLAY),
    )
