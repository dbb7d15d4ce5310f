"""A game with its seats. Screens hold a table, and get only views from it."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.game import NEW_DEAL, PUSHING
from engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.computer import Computer
    from engine.game import Game

LEVELS = ("easy", "normal", "hard", "expert")
_COMPUTER_SEAT = const(1)


class Table:
    """`level` indexes LEVELS, or is NONE when both seats are people."""

    def __init__(self, game: Game, level: int = NONE) -> None:
        self._game = game
        self.level = level
        self.views = (View(0), View(1))
        self._computer: Computer | None = None
        if level != NONE:
            from engine import computer  # two people need not pay its heap

            self._computer = computer.Computer(level)
        self._update_views()

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        view = self.views[_COMPUTER_SEAT]
        opening = view.opening
        mover = view.turn
        self._game.play(move)
        self._update_views()
        computer = self._computer
        if computer is None or move >= NEW_DEAL:
            return
        if opening:
            self._start_computer()
        elif mover == _COMPUTER_SEAT:
            computer.note_own_push(move)
        if mover != _COMPUTER_SEAT and view.caller == NONE:
            computer.note_turn(view.side, view.hand // 6, view.locked)

    def think(self) -> int:
        """One slice of the computer's thinking: its move, or NONE while it needs more."""
        view = self.views[_COMPUTER_SEAT]
        assert self._computer and view.turn == _COMPUTER_SEAT and view.phase == PUSHING
        return 0 if view.opening else self._computer.think()

    def _start_computer(self) -> None:
        assert self._computer
        view = self.views[_COMPUTER_SEAT]
        # Too few bits of the seed to work the deal out from.
        seed = (self._game.seed >> 8 & 0xFFF) << 8 | self._game.number
        self._computer.start(view.side, view.cards[2], view.cards[3], seed)

    def _update_views(self) -> None:
        for view in self.views:
            view.update(self._game)
