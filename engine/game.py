"""A game: its rounds, the scoring and the offer of a fresh deal.

A *move* is one byte: a push is `cell * 6 + face`, and the others are named below.
"""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.rng import Rng
from engine.round import NOT_NOW, IllegalMove, Round

STANDARD = const(0)
FIVE_MINUTE = const(1)

NEW_DEAL = const(150)  # after a match, or to accept the offer
PLAY_ON = const(151)  # to decline it
REMATCH = const(152)  # once the game is over

# What the game waits for.
PUSHING = const(0)
OFFERING = const(1)
MATCHED = const(2)
FINISHED = const(3)

_TARGET = const(5)
_FIRST_OFFER = const(60)
_LATER_OFFERS = const(20)


class Game:
    """The seed decides every deal. Seat 0 is the youngest player and opens round 0."""

    def __init__(self, kind: int, seed: int, number: int = 0, dealt: bool = True) -> None:
        self.kind = kind
        self.seed = seed
        self.scores = bytearray(2)
        self.round = Round()
        self.rng = Rng()
        self.number = number
        self.until_offer = _FIRST_OFFER
        if dealt:
            self.deal(number)

    def copy(self) -> Game:
        game = Game(self.kind, self.seed, self.number, False)
        game.become(self)
        return game

    def become(self, other: Game) -> None:
        self.kind = other.kind
        self.seed = other.seed
        self.number = other.number
        self.until_offer = other.until_offer
        self.scores[0] = other.scores[0]
        self.scores[1] = other.scores[1]
        self.round.become(other.round)

    def check(self, move: int) -> None:
        """Raise IllegalMove if the rules refuse it."""
        phase = self.phase()
        if move == NEW_DEAL:
            timely = phase in (OFFERING, MATCHED)
        else:
            timely = phase == (
                OFFERING if move == PLAY_ON else FINISHED if move == REMATCH else PUSHING
            )
        if not timely:
            raise IllegalMove(NOT_NOW)
        if phase == PUSHING:
            self.round.check(move // 6, move % 6)

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        self.check(move)
        if move == NEW_DEAL:
            self.deal((self.number + 1) & 255)
        elif move == PLAY_ON:
            self.until_offer = _LATER_OFFERS
        elif move == REMATCH:
            self.rng.reseed(self.seed, 256)  # a stream that no round uses
            self.seed = self.rng.below(16384) << 14 | self.rng.below(16384)
            self.scores[0] = self.scores[1] = 0
            self.deal(0)
        else:
            self.round.push(move // 6, move % 6)
            if self.round.locked != NONE:  # the opening push does not count
                self.until_offer -= 1
            if self.round.caller != NONE:
                self.scores[self.scorer()] += self.points()

    def phase(self) -> int:
        if self.round.caller == NONE:
            return PUSHING if self.until_offer else OFFERING
        if self.kind == FIVE_MINUTE or self.scores[self.scorer()] >= _TARGET:
            return FINISHED
        return MATCHED

    def scorer(self) -> int:
        """The seat that a match goes to: its caller, unless it is stolen."""
        other = 1 - self.round.caller
        return other if self._holds_symbol(other) else self.round.caller

    def points(self) -> int:
        return 2 if self.kind == STANDARD and self._holds_symbol(self.scorer()) else 1

    def _holds_symbol(self, seat: int) -> bool:
        cards = self.round.cards
        return cards[seat * 2] == self.round.symbol or cards[seat * 2 + 1] == self.round.symbol

    def deal(self, number: int) -> None:
        self.number = number
        self.until_offer = _FIRST_OFFER
        self.rng.reseed(self.seed, number)
        self.round.deal(self.rng, number % 2)
