"""A round as its start and its moves. Saves, undo, review and the computer all derive from it."""

from __future__ import annotations

from micropython import const

from engine.game import NEW_DEAL, REMATCH, Game

LIMIT = const(120)  # moves. Past it, the oldest are folded into the start


class Record:
    """`game` is where the moves have led. Every deal begins the record anew."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.start = game.copy()
        self.moves = bytearray(LIMIT)
        self.length = 0
        self.folded = 0  # moves that have gone into the start
        self.edition = 0  # changes whenever moves are thrown away

    def play(self, move: int) -> None:
        """Apply a move, or raise IllegalMove and change nothing."""
        self.game.play(move)
        if move == NEW_DEAL or move == REMATCH:
            self.start.become(self.game)
            self.length = self.folded = 0
            self.edition += 1
            return
        if self.length == LIMIT:
            self.start.play(self.moves[0])
            self.length -= 1
            self.folded += 1
            for index in range(self.length):
                self.moves[index] = self.moves[index + 1]
        self.moves[self.length] = move
        self.length += 1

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
