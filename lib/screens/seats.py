"""Whoever sits in the other seat. A person, the computer and a cable all answer the same calls."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.game import STANDARD
from engine.lines import five_within_reach
from engine.profile import EXPERT, LEVELS
from screens import modules
from screens.tunes import tune_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.opponent import Opponent
    from engine.table import Table


class Seat:
    """A person who shares the handheld, and so makes their moves by its buttons."""

    name = ""  # as the word and portrait files call them, if not after their seat
    shares_screen = True
    allows_undo = False
    thinks = False  # `next_move` works, so frames should follow without a rest
    _proposal = NONE

    def react(self) -> tuple[str, bytes]:
        """What they say as their turn begins, and a tune if they have one for it."""
        return "play.thinking" if self.thinks else "play.their_turn", b""

    def prepare(self) -> None:
        """The grid is on the screen, so there is time for slow work."""

    def rest(self) -> None:
        """The scene has ended: let go of what `prepare` made."""

    def next_move(self) -> int:
        """Their push, or what a proposal has come to; NONE while there is neither."""
        move = self._proposal
        self._proposal = NONE
        return move

    def note_move(self, move: int) -> None:
        """Either seat has moved."""

    def propose(self, move: int) -> None:
        """Ask for a move that needs both players' yes."""
        self._proposal = move

    def is_asked(self) -> bool:
        return self._proposal != NONE


class ComputerSeat(Seat):
    shares_screen = False
    allows_undo = thinks = True

    def __init__(self, table: Table) -> None:
        self.name = LEVELS[table.level]
        self._table = table
        self._opponent: Opponent | None = None

    def react(self) -> tuple[str, bytes]:
        view = self._table.views[1]
        if not view.opening and five_within_reach(view.side, view.hand // 6, view.locked) != NONE:
            return "play.glad", tune_of(self._table.level)
        if view.scores[0] >= 3 > view.scores[1]:
            return "play.worried", b""
        return "play.thinking", tune_of(self._table.level) if view.opening else b""

    def prepare(self) -> None:
        if not self._opponent:
            table = self._table
            expert = table.level == EXPERT and table.views[1].kind == STANDARD
            self._opponent = modules.opponent(table, expert)

    def rest(self) -> None:
        self._opponent = None

    def next_move(self) -> int:
        if self.is_asked() or not self._opponent:
            return super().next_move()
        return self._opponent.think()
