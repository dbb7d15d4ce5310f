"""TinyCircuits Thumby Color. Menu is Start and the left bumper is Select."""

import board
import keypad
from audiopwmio import PWMAudioOut

from handheld import Handheld
from handheld.buttons import DOWN, LEFT, RIGHT, SCAN_SECONDS, SELECT, START, UP, A, B, Buttons
from handheld.panel import Panel
from handheld.speaker import Speaker


def connect() -> Handheld:
    pad = (board.BUTTON_UP, board.BUTTON_DOWN, board.BUTTON_LEFT, board.BUTTON_RIGHT)
    face = (board.BUTTON_A, board.BUTTON_B, board.BUTTON_MENU, board.BUTTON_BUMPER_LEFT)
    keys = keypad.Keys(pad + face, value_when_pressed=False, interval=SCAN_SECONDS)
    buttons = Buttons(keys, (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT))
    try:
        speaker = Speaker(PWMAudioOut, board.SPEAKER, board.SPEAKER_ENABLE)
    except (RuntimeError, ValueError) as error:
        # Firmware that dims the backlight by PWM holds the very channel that the speaker needs.
        print("Cube Match plays without sound:", error)
        speaker = None
    return Handheld(board.DISPLAY, buttons, speaker, panel=Panel(board.DISPLAY))
