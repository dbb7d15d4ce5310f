"""One round: the set-up, the pushes and the match."""

from __future__ import annotations

from micropython import const

from engine.cubes import (
    CELLS,
    FACES,
    LINE_START,
    LINE_STEP,
    LINES,
    NONE,
    SYMBOLS,
    fives,
    mirror,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.rng import Rng

# The reasons for refusing a move.
MALFORMED = "there is no such cell or face"
LOCKED = "that slot is locked for this turn"
GAP = "the gap takes only a cube that completes a five"
OPENING = "the opening push is at the top left"
NOT_NOW = "that move is not possible now"


class IllegalMove(ValueError):
    """A move that the rules refuse. Its one argument is the reason."""


class Round:
    """Everything about a round, secrets included. Only the engine reads it."""

    def __init__(self) -> None:
        self.poses = bytearray(CELLS)  # as seat 0 sees them; NONE in the gap
        self.sides = (bytearray(CELLS), bytearray(CELLS))  # symbols, as each seat sees them
        self.cards = bytearray(4)  # seat 0's two, then seat 1's
        self.turn = self.five = 0
        self.hand = self.locked = self.caller = self.symbol = NONE

    def become(self, other: Round) -> None:
        for cell in range(CELLS):
            self.poses[cell] = other.poses[cell]
            self.sides[0][cell] = other.sides[0][cell]
            self.sides[1][cell] = other.sides[1][cell]
        for card in range(4):
            self.cards[card] = other.cards[card]
        self.turn = other.turn
        self.hand = other.hand
        self.locked = other.locked
        self.caller = other.caller
        self.symbol = other.symbol
        self.five = other.five

    def begin(self, opener: int) -> None:
        """Wait for the opening push, with the poses and cards as they stand."""
        self.turn = opener
        self.hand = NONE  # the pose that the cube in hand showed its holder before it fell out
        self.locked = NONE  # as the seat whose turn it is numbers it
        self.caller = NONE
        self.symbol = NONE  # of the five
        self.five = 0  # its cells on the caller's side, a bit each
        for cell in range(CELLS):
            self.place(cell, self.poses[cell])

    def deal(self, rng: Rng, opener: int) -> None:
        while True:
            rng.draw(self.poses, CELLS)
            for cell in range(CELLS):
                self.poses[cell] = self.poses[cell] * 6 + rng.below(6)
            if self.is_fair():
                break
        self.begin(opener)
        rng.draw(self.cards, SYMBOLS)

    def push(self, cell: int, face: int) -> None:
        """Make a push that `check` allows, for the seat whose turn it is."""
        seat = self.turn
        slot = mirror(cell) if seat else cell
        fallen = self.poses[slot]
        opening = self.hand == NONE
        self.place(slot, NONE if opening else (self.hand // 6 * 6 + face) ^ seat)
        self.turn = 1 - seat
        self.hand = NONE if fallen == NONE else fallen ^ self.turn
        if not opening:
            self.locked = mirror(cell)
            self.find_match()

    def find_match(self) -> None:
        """Call a five through the slot just filled. The pusher's side comes first."""
        if not self._call(1 - self.turn, mirror(self.locked)):
            self._call(self.turn, self.locked)

    def _call(self, seat: int, cell: int) -> bool:
        side = self.sides[seat]
        self.five = fives(side, cell, side[cell])
        if self.five:
            self.caller = seat
            self.symbol = side[cell]
        return self.five != 0

    def check(self, cell: int, face: int) -> None:
        """The opening push is cell 0, with any face."""
        if not (0 <= cell < CELLS and 0 <= face < 6):
            raise IllegalMove(MALFORMED)
        side = self.sides[self.turn]
        if self.hand == NONE:
            if cell != 0:
                raise IllegalMove(OPENING)
        elif cell == self.locked:
            raise IllegalMove(LOCKED)
        elif side[cell] == NONE and not fives(side, cell, FACES[self.hand // 6 * 6 + face]):
            raise IllegalMove(GAP)

    def place(self, slot: int, pose: int) -> None:
        self.poses[slot] = pose
        self.sides[0][slot] = NONE if pose == NONE else FACES[pose]
        self.sides[1][mirror(slot)] = NONE if pose == NONE else FACES[pose ^ 1]

    def is_fair(self) -> bool:
        """Of a full grid. Mirrored, the lines are the same lines, so the poses are enough."""
        for far in range(2):
            for line in range(LINES):
                once = twice = 0  # symbols, a bit each
                cell = LINE_START[line]
                for _ in range(5):
                    bit = 1 << FACES[self.poses[cell] ^ far]
                    if twice & bit:
                        return False
                    twice |= once & bit
                    once |= bit
                    cell += LINE_STEP[line]
        return True
