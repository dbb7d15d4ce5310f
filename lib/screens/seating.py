"""Starts and resumes games. What leads into one returns its first scene."""

from __future__ import annotations

import os

from micropython import const

from engine.cubes import NONE
from engine.game import Game
from engine.table import Table
from screens.seats import ComputerSeat, Seat
from screens.session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.keeper import Keeper


def fresh_seed() -> int:
    noise = os.urandom(4)
    return noise[0] | noise[1] << 8 | noise[2] << 16 | (noise[3] & 31) << 24


def new_table(kind: int, level: int) -> Table:
    return Table(Game(kind, fresh_seed()), level)


def resume(app: App) -> str:
    app.keeper.unpack()
    if not app.keeper.has_game():
        return "title"
    app.session = saved_session(app.keeper)
    return app.session.next_scene()


def saved_session(keeper: Keeper) -> Session:
    assert keeper.table
    return session_at(keeper.table, keeper)


def session_at(table: Table, keeper: Keeper | None) -> Session:
    return Session(table, Seat() if table.level == NONE else ComputerSeat(table), keeper)
