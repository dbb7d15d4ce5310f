"""Plays the engine alone: Expert against a given list of moves."""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NONE = 255
_STANDARD = 0
_EXPERT = 3
table: Any = None
_saving: list[object] = []


def _allocated() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def begin(seed: int) -> None:
    global table
    from engine.game import Game
    from engine.journal import Journal
    from engine.save import Profile
    from engine.table import Table

    _saving[:] = [Journal(bytearray(), True), Profile()]
    table = Table(Game(_STANDARD, seed), _EXPERT)


def allocation(moves: bytes) -> int:
    """The most bytes that one move takes, with the computer's thinking about it."""
    most = 0
    for move in moves:
        before = _allocated()
        view = table.views[1]
        while view.turn == 1 and not view.phase and table.think() == _NONE:
            pass
        table.play(move)
        most = max(most, _allocated() - before)
    return most


def slice_times(moves: bytes, clock: Callable[[], float]) -> list[list[float]]:
    """For each of the computer's turns, the milliseconds that each slice took."""
    turns = []
    for move in moves:
        view = table.views[1]
        if view.turn == 1 and not view.phase and not view.opening:
            slices = []
            thought = _NONE
            while thought == _NONE:
                began = clock()
                thought = table.think()
                slices.append(clock() - began)
            assert thought == move
            turns.append(slices)
        table.play(move)
    return turns


def yardstick_time(passes: int, clock: Callable[[], float]) -> float:
    """Milliseconds for a loop whose cost on an RP2040 is known."""
    cells = bytearray(256)
    total = 0
    began = clock()
    for step in range(passes):
        index = step & 255
        cells[index] = (cells[index] + step) & 255
        total = (total + cells[index]) & 65535
    return clock() - began
