"""The computer player. It is told what its seat sees, and never holds the game."""

from __future__ import annotations

from engine.cubes import CELLS, FACES, LINES, NONE, count, crosses, fives
from engine.rng import Rng

_STEP = (1, 5, 25, 125, 625)


class Computer:
    def __init__(self, level: int) -> None:
        self._side = bytearray(CELLS)
        self._rng = Rng()

    def start(self, side: bytearray, card: int, other_card: int, seed: int) -> None:
        self._card = card
        self._other_card = other_card
        self._rng.reseed(seed, 0)

    def note_turn(self, side: bytearray, cube: int, locked: int) -> None:
        for cell in range(CELLS):
            self._side[cell] = side[cell]
        self._cube = cube
        self._locked = locked
        self._next = 0
        self._best = -1 << 20

    def note_own_push(self, move: int) -> None:
        self._side[move // 6] = FACES[self._cube * 6 + move % 6]

    def think(self) -> int:
        """Weigh one more cell: the move once all are weighed, NONE until then."""
        cell = self._next
        self._next += 1
        side = self._side
        for face in range(6):
            symbol = FACES[self._cube * 6 + face]
            if cell == self._locked or (side[cell] == NONE and not fives(side, cell, symbol)):
                continue
            gain = self._worth(cell, symbol) - self._worth(cell, side[cell])
            gain = gain * 8 + self._rng.below(8)
            if gain > self._best:
                self._best = gain
                self._move = cell * 6 + face
        return self._move if self._next == CELLS else NONE

    def _worth(self, cell: int, symbol: int) -> int:
        worth = 0
        for line in range(LINES):
            if crosses(line, cell):
                worth += _STEP[count(self._side, line, symbol) - (self._side[cell] == symbol)]
        return worth * 2 if symbol == self._card or symbol == self._other_card else worth
