"""Lets a computer player think to the end. It imports no display code, for the arena and PyPy."""

from __future__ import annotations

from collections.abc import Callable

from engine.cubes import NONE


def decide(think: Callable[[], int]) -> int:
    while (move := think()) == NONE:
        pass
    return move
