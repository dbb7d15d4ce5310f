"""Makes a computer player, and lets it think to the end. It imports no display code, for PyPy."""

from __future__ import annotations

from collections.abc import Callable

from engine.computer import Computer
from engine.cubes import NONE
from engine.expert import Expert
from engine.game import STANDARD
from engine.opponent import Opponent
from engine.profile import EXPERT
from engine.table import Table


def computer_at(level: int, kind: int = STANDARD) -> Computer | Expert:
    return Expert() if level == EXPERT and kind == STANDARD else Computer(level)


def opponent_at(table: Table) -> Opponent:
    return Opponent(table, computer_at(table.level, table.views[1].kind))


def decide(think: Callable[[], int]) -> int:
    while (move := think()) == NONE:
        pass
    return move
