"""Finds out what the board is. It leaves the heap, with the board's file, once the game runs."""

from __future__ import annotations

import sys

import board
import busio

from handheld.settings import SetupError, pins, setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from handheld import Handheld


def open_board() -> Handheld | None:
    """None if it cannot be opened. The firmware shows the printed reason on serial and screen."""
    try:
        return _connect()
    except SetupError as problem:
        print("Cube Match cannot start:", problem)
        return None


def _connect() -> Handheld:
    name = "handheld.homemade" if setting("DISPLAY") else "handheld.boards." + board.board_id
    try:
        __import__(name)
    except ImportError as error:
        if board.board_id not in str(error):
            raise
        raise SetupError(
            "the board '%s' is not built in: describe it in settings.toml, "
            "starting with CUBEMATCH_DISPLAY" % board.board_id
        ) from None
    handheld: Handheld = sys.modules[name].connect()
    handheld.link_pins = _link_pins()
    return handheld


def _link_pins() -> tuple[Pin, Pin] | None:
    """Those of settings.toml, or else the board's own if they are free."""
    named = setting("LINK_TX") or setting("LINK_RX")
    if named:
        wired = pins(("LINK_TX", "LINK_RX"))
        pair = (wired["LINK_TX"], wired["LINK_RX"])
    elif hasattr(board, "TX") and hasattr(board, "RX"):
        pair = (board.TX, board.RX)  # type: ignore[attr-defined]
    else:
        return None
    try:
        busio.UART(*pair).deinit()
    except (ValueError, RuntimeError) as error:
        if named:
            raise SetupError(
                "settings.toml: CUBEMATCH_LINK_TX and CUBEMATCH_LINK_RX must be free pins "
                "of one UART: %s" % error
            ) from None
        return None
    return pair
