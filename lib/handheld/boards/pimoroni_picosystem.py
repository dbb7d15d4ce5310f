"""Pimoroni PicoSystem. X is Start and Y is Select."""

import board
import keypad
from audiopwmio import PWMAudioOut

from handheld import Handheld
from handheld.buttons import DOWN, LEFT, RIGHT, SCAN_SECONDS, SELECT, START, UP, A, B, Buttons
from handheld.panel import Panel
from handheld.speaker import Speaker


def connect() -> Handheld:
    pad = (board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT)
    face = (board.SW_A, board.SW_B, board.SW_X, board.SW_Y)
    keys = keypad.Keys(pad + face, value_when_pressed=False, interval=SCAN_SECONDS)
    buttons = Buttons(keys, (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT))
    return Handheld(
        board.DISPLAY, buttons, Speaker(PWMAudioOut, board.AUDIO), panel=Panel(board.DISPLAY)
    )
