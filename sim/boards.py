"""The hardware that the simulator pretends to be, as seen from outside the firmware."""

from __future__ import annotations

from dataclasses import dataclass

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")


@dataclass(frozen=True)
class Board:
    id: str
    size: tuple[int, int]
    pins: tuple[str, ...]
    # What each button closes: a pin's name, or SHIFT and an input of the shift register.
    wiring: dict[str, str]


def _shift_register(*buttons: str) -> dict[str, str]:
    return {button: f"SHIFT{number}" for number, button in enumerate(buttons)}


BOARDS = {
    board.id: board
    for board in [
        Board(
            "pybadge",
            (160, 128),
            ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
            _shift_register("b", "a", "start", "select", "right", "down", "up", "left"),
        ),
    ]
}
