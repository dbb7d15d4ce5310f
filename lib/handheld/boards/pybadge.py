"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

import board
import keypad
from audioio import AudioOut

from handheld import Handheld
from handheld.buttons import DOWN, LEFT, RIGHT, SCAN_SECONDS, SELECT, START, UP, A, B, Buttons
from handheld.panel import Panel
from handheld.speaker import Speaker


def connect() -> Handheld:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=8,
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    buttons = Buttons(keys, (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT))
    return Handheld(
        board.DISPLAY,
        buttons,
        Speaker(AudioOut, board.SPEAKER, board.SPEAKER_ENABLE),
        panel=Panel(board.DISPLAY),
    )
