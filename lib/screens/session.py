"""The game in progress as the scenes meet it: one path for a move, and one door to secrets."""

from __future__ import annotations

from engine.cubes import NONE, mirror
from engine.game import MATCHED, NEW_DEAL, OFFERING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table import Table
    from engine.view import View
    from screens.keeper import Keeper
    from screens.seats import Seat


class Session:
    def __init__(self, table: Table, rival: Seat, keeper: Keeper | None, seat: int = 0) -> None:
        """`seat` is the holder's, unless the rival shares the screen."""
        self._table = table
        self._keeper = keeper
        self.rival = rival
        self._seat = NONE if rival.shares_screen else seat  # whose secrets the screen may show
        self.news = True  # the last move has not been acted out for this seat yet
        self.cursor = 12
        self.wants_hint = False

    def view(self) -> View:
        """The holder's view. While the device changes hands, read only what is public from it."""
        return self._table.views[self._seat & 1]

    def hand_over(self) -> None:
        """The player whose turn it is has taken the shared handheld."""
        if self.rival.shares_screen:
            self._seat = self.view().turn
            self.cursor = mirror(self.cursor)

    def play(self, move: int) -> None:
        """Apply a move, whoever made it, or raise IllegalMove and change nothing."""
        self._table.play(move)
        self.rival.note_move(move)
        if self._keeper:
            self._keeper.note_move(move)
        self.news = True
        if self.rival.shares_screen and move >= NEW_DEAL:
            self._seat = NONE

    def hear(self) -> bool:
        """Play what the other seat has to say, if anything yet."""
        move = self.rival.next_move()
        if move != NONE:
            self.play(move)
        return move != NONE

    def propose(self, move: int) -> str:
        """A move that both must agree to. Returns the next scene."""
        self.rival.propose(move)
        self.hear()
        return self.next_scene()

    def name(self, seat: int) -> str:
        """Who sits in a seat, as the word and portrait files call them."""
        return (self.rival.name or "moon") if seat else "sun"

    def next_scene(self) -> str:
        view = self.view()
        if self.rival.is_asked():
            return "link_wait"
        if view.phase >= MATCHED:
            return "reveal"
        if view.phase == OFFERING:
            return "offer"
        return "curtain" if self.rival.shares_screen and self._seat != view.turn else "play"
