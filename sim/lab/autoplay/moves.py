"""The moves that automatic play makes."""

from __future__ import annotations

from engine.cubes import NONE
from engine.game import NEW_DEAL, PUSHING
from engine.lines import hint
from engine.opponent import Opponent
from engine.table import Table
from sim.thinking import decide, opponent_at


def next_move(table: Table, opponent: Opponent | None = None) -> int:
    """The computer's own move, and for a person the hint. Every offer of a fresh deal is taken."""
    view = table.views[table.views[0].turn]
    if view.phase != PUSHING:
        return NEW_DEAL
    if view.opening:
        return 0
    if view.seat and table.level != NONE:
        return decide((opponent or opponent_at(table)).think)
    return hint(view)[0]
