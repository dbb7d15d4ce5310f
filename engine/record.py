"""A round as its start and its moves. Saves, undo, review and the computer all derive from it."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.game import MATCHED, NEW_DEAL, REMATCH, Game
from engine.round import NOT_NOW, IllegalMove

LIMIT = const(120)  # moves. Past it, the oldest are folded into the start
UNDO = const(153)  # a move that takes back seat 0's last push, and all that followed


class Record:
    """`game` is where the moves have led. Every deal begins the record anew."""

    def __init__(self, game: Game, limit: int = LIMIT) -> None:
        self.game = game
        self.start = game.copy()
        self.moves = bytearray(limit)
        self.length = 0
        self.folded = 0  # moves that have gone into the start
        self.edition = 0  # changes whenever moves are thrown away

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        if move == UNDO:
            if not self.can_undo():
                raise IllegalMove(NOT_NOW)
            self.rewind(self._last_push())
            return
        self.game.play(move)
        if move == NEW_DEAL or move == REMATCH:
            self.start.become(self.game)
            self.length = self.folded = 0
            self.edition += 1
            return
        if self.length == len(self.moves):
            self.start.play(self.moves[0])
            self.length -= 1
            self.folded += 1
            for index in range(self.length):
                self.moves[index] = self.moves[index + 1]
        self.moves[self.length] = move
        self.length += 1

    def can_undo(self) -> bool:
        return self.game.phase() < MATCHED and self._last_push() >= 0

    def copy(self) -> Record:
        record = Record(self.game.copy())
        record.start.become(self.start)
        record.moves[:] = self.moves
        record.length = self.length
        return record

    def rewind(self, length: int) -> None:
        """Keep only the first moves."""
        self.length = length
        self.edition += 1
        self.replay(self.game, length)

    def replay(self, game: Game, length: int) -> None:
        """Make `game` what this one was after its first moves."""
        game.become(self.start)
        for index in range(length):
            game.play(self.moves[index])

    def _last_push(self) -> int:
        """Seat 0's, or -1. An opening leaves no choice, so it does not count."""
        seat = self.game.round.turn
        for index in range(self.length - 1, -1 + (self.start.round.hand == NONE), -1):
            if self.moves[index] < NEW_DEAL:
                seat = 1 - seat
                if seat == 0:
                    return index
        return -1
