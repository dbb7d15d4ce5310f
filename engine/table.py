"""A game with its seats. Screens get only views from it."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.game import FINISHED
from engine.record import Record
from engine.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.game import Game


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

    def is_over(self) -> bool:
        return self.views[0].phase == FINISHED

    def update_views(self) -> None:
        for view in self.views:
            view.update(self.record.game)
