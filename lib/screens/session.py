"""The game in progress as the scenes meet it: who holds the device, and what comes next."""

from __future__ import annotations

import os

from engine.cubes import NONE
from engine.game import MATCHED, NEW_DEAL, OFFERING, Game
from engine.table import LEVELS, Table
from handheld import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.view import View
    from screens.keeper import Keeper


def fresh_seed() -> int:
    noise = os.urandom(4)
    return noise[0] | noise[1] << 8 | noise[2] << 16 | (noise[3] & 31) << 24


class Session:
    table: Table

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def start(self, kind: int, level: int) -> None:
        self.leave()
        self.sit_down(Table(Game(kind, fresh_seed()), level))
        self._keeper.begin(self.table)

    def resume(self) -> None:
        self.sit_down(self._keeper.resume())

    def leave(self) -> None:
        """Put the game away, and free the heap that it and the computer took."""
        self._keeper.park()
        if hasattr(self, "table"):
            del self.table
        unload("engine.computer", "engine.memory", "engine.threats", "engine.weights")

    def sit_down(self, table: Table) -> None:
        self.table = table
        self.shared = table.level == NONE  # two people pass one device
        self.seat = NONE if self.shared else 0  # whose secrets the screen may show
        self.news = True  # the last move has not been acted out for this seat yet
        self.cursor = 12
        self.hint = NONE  # a move to start the turn on

    def view(self) -> View:
        """The holder's view. While the device changes hands, read only what is public from it."""
        return self.table.views[self.seat & 1]

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        self.table.play(move)
        self._keeper.note_move(move)
        self.news = True
        self.hint = NONE
        if self.shared and move >= NEW_DEAL:
            self.seat = NONE

    def name(self, seat: int) -> str:
        """Who sits in a seat, as the word and portrait files call them."""
        if self.table.level == NONE or seat == 0:
            return "moon" if seat else "sun"
        return LEVELS[self.table.level]

    def next_scene(self) -> str:
        view = self.view()
        if view.phase >= MATCHED:
            return "reveal"
        if view.phase == OFFERING:
            return "offer"
        return "curtain" if self.shared and self.seat != view.turn else "play"
