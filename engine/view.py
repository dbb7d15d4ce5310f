"""What one seat may know."""

from __future__ import annotations

from micropython import const

from engine.cubes import CELLS, NONE, mirror
from engine.game import MATCHED, STANDARD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.game import Game


class View:
    """A seat's knowledge, copied out of the game with no way back to it.

    Cells are numbered as this seat sees them, and whatever it may not know is NONE.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.side = bytearray(CELLS)
        self.far_side = bytearray(CELLS)  # as the other seat sees it, once the round is over
        self.cards = bytearray(4)  # seat 0's two, then seat 1's
        self.scores = bytearray(2)

    def update(self, game: Game) -> None:
        seat = self.seat
        now = game.round
        self.kind = game.kind
        self.phase = game.phase()
        self.turn = now.turn
        over = self.phase >= MATCHED
        for cell in range(CELLS):
            self.side[cell] = now.sides[seat][cell]
            self.far_side[cell] = now.sides[1 - seat][cell] if over else NONE
        for card in range(4):
            face_up = over or (card // 2 == seat and game.kind == STANDARD)
            self.cards[card] = now.cards[card] if face_up else NONE
        self.scores[0] = game.scores[0]
        self.scores[1] = game.scores[1]
        self.opening = now.hand == NONE and not over
        # The pose of the cube in hand, turned as it stood on this side.
        self.hand = now.hand if now.turn == seat else NONE
        # The slot filled last, by either seat.
        self.locked = now.locked if now.turn == seat or now.locked == NONE else mirror(now.locked)
        self.caller = now.caller
        self.symbol = now.symbol
        self.five = now.five
        self.scorer = game.scorer() if over else NONE
        self.points = game.points() if over else 0
