"""A game with its seats. Screens get only views from it."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.record import Record
from engine.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.game import Game

# Saves hold an index into LEVELS, so a new opponent goes at the end.
LEVELS = ("easy", "normal", "hard", "expert", "snooze", "stripe", "magpie", "fox")
EXPERT = const(3)
LADDER = b"\x04\x05\x00\x07\x01\x06\x02\x03"  # the levels, weakest first


class Table:
    """`level` indexes LEVELS, or is NONE when both seats are people."""

    def __init__(self, game: Game, level: int = NONE) -> None:
        self.record = Record(game)
        self.level = level
        self.views = (View(0), View(1))
        self.update_views()

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        self.record.play(move)
        self.update_views()

    def update_views(self) -> None:
        for view in self.views:
            view.update(self.record.game)
