"""The link cable's serial port."""

from __future__ import annotations

from busio import UART
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin


def open_uart(pins: tuple[Pin, Pin]) -> UART:
    """Not `board.UART()`: its 64 bytes would overflow while a screen is drawn."""
    uart = UART(pins[0], pins[1], baudrate=115200, timeout=0, receiver_buffer_size=256)
    uart.reset_input_buffer()
    return uart
