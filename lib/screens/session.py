"""The game in progress as the scenes meet it: who holds the device, and what comes next."""

from __future__ import annotations

from engine.cubes import NONE
from engine.game import MATCHED, NEW_DEAL, OFFERING
from engine.table import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.table import Table
    from engine.view import View


class Session:
    def __init__(self, table: Table, on_move: Callable[[int], None], seat: int = NONE) -> None:
        """A `seat` is given in a linked game."""
        self.table = table
        self._on_move = on_move
        self.shared = table.level == NONE and seat == NONE  # two people pass one device
        self.seat = seat if table.level == NONE else 0  # whose secrets the screen may show
        self.news = True  # the last move has not been acted out for this seat yet
        self.cursor = 12
        self.hint = NONE  # a move to start the turn on

    def view(self) -> View:
        """The holder's view. While the device changes hands, read only what is public from it."""
        return self.table.views[self.seat & 1]

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        self.table.play(move)
        self._on_move(move)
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
