"""Finds out what the board is. It leaves the heap, with the board's file, once the game runs."""

from __future__ import annotations

import os
import sys

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld import Handheld


class SetupError(Exception):
    """The board is unknown, or settings.toml is wrong. The message names the cause."""


def setting(name: str) -> str:
    """A CUBEMATCH_ line of settings.toml as text, or "" if there is none."""
    try:
        value = os.getenv("CUBEMATCH_" + name)
    except ValueError:
        raise SetupError(
            "settings.toml: CUBEMATCH_%s must be a whole number or text in double quotes" % name
        ) from None
    return "" if value is None else str(value).strip()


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
    return handheld
