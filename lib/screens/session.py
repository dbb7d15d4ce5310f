"""The game in progress as the scenes meet it: one path for a move, and one door to secrets."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE, mirror
from engine.game import FINISHED, MATCHED, NEW_DEAL, OFFERING, REMATCH
from screens.catalogue import PORTRAITS, ROBOT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.record import Record
    from engine.review import Review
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
        self.players = keeper.profile.seats if keeper else bytearray((0, 1))  # by seat
        self._seat = NONE if rival.shares_screen else seat  # whose secrets the screen may show
        self.news = True  # the last move has not been acted out for this seat yet
        self.cursor = 12
        self.wants_hint = self.wants_review = False
        self._given_up: Record | None = None  # a stalled round, until it has been reviewed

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
        if self.wants_review:  # with the answer to the offer of a fresh deal
            self._given_up = self._table.record.copy() if move == NEW_DEAL else None
            self.wants_review = False
        self._table.play(move)
        self.rival.note_move(move)
        if self._keeper:
            if move == REMATCH:
                self._keeper.open_game(self._table)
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

    def is_saved(self) -> bool:
        return self._keeper is not None

    def note_help(self) -> None:
        """A hint or an undo was used, so this game earns no gold sticker."""
        if self._keeper and not self._keeper.profile.helped:
            self._keeper.profile.helped = True
            self._keeper.note_change()

    def can_undo(self) -> bool:
        return self.rival.allows_undo and self._table.record.can_undo()

    def look_back(self, review: Callable[[Record], Review]) -> Review:
        """Both sides of a round, which only one that is over gives away."""
        if not self._given_up and self.view().phase < MATCHED:
            raise ValueError("the round is not over")
        return review(self._given_up or self._table.record)

    def go_on(self) -> str:
        """After a round's reveal or review. Returns the next scene."""
        if self._given_up:
            self._given_up = None
        elif self.view().phase == FINISHED:
            return "winner"
        else:
            self.play(NEW_DEAL)
        return self.next_scene()

    def icon(self, seat: int) -> int:
        return ROBOT if seat and self.rival.name else self.players[seat]

    def name(self, seat: int) -> str:
        """Who sits in a seat, as the word and portrait files call them."""
        return self.rival.name if seat and self.rival.name else PORTRAITS[self.players[seat]]

    def next_scene(self) -> str:
        view = self.view()
        if self.rival.is_asked():
            return "link_wait"
        if self._given_up:
            return "review"
        if view.phase >= MATCHED:
            return "reveal"
        if view.phase == OFFERING:
            return "offer"
        return "curtain" if self.rival.shares_screen and self._seat != view.turn else "play"
