"""Plays the engine alone: the computer against a given list of moves."""

import gc

from engine.cubes import NONE
from engine.expert import Expert
from engine.game import STANDARD, Game
from engine.opponent import Opponent
from engine.table import Table


def _allocated() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def allocation(seed: int, level: int, moves: bytes) -> int:
    """The most bytes that one move takes, with the computer's thinking about it."""
    table = Table(Game(STANDARD, seed), level)
    opponent = Opponent(table, Expert())
    view = table.views[1]
    most = 0
    for move in moves:
        before = _allocated()
        while view.turn == 1 and not view.phase and opponent.think() == NONE:
            pass
        table.play(move)
        most = max(most, _allocated() - before)
    return most
