"""Pimoroni PicoSystem. X is Start and Y is Select."""

import board
import keypad

from handheld import Handheld
from handheld.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Buttons


def connect() -> Handheld:
    pad = (board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT)
    face = (board.SW_A, board.SW_B, board.SW_X, board.SW_Y)
    keys = keypad.Keys(pad + face, value_when_pressed=False)
    return Handheld(board.DISPLAY, Buttons(keys, (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT)))
