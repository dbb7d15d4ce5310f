"""What a player can remember of the cubes: facts only, no guesses."""

from __future__ import annotations

from array import array

from micropython import const

from engine.cubes import CELLS, FACES, NONE, SYMBOLS

# Who filled a cell last.
DEALT = const(0)
THEIRS = const(1)
MINE = const(2)
OLDEST = const(7)

_HANDED = const(25)  # after the cells comes the cube that the opponent holds
_ANY_CUBE = const(0x1FFFFFF)
_FOND = const(12)  # what a symbol's count gains when it was surely played

# The ten poses that show each symbol, and the cubes that carry it, a bit per cube.
POSES = bytes(sorted(range(150), key=lambda pose: FACES[pose] * 150 + pose))
_CARRIERS = [0] * SYMBOLS
for _pose in range(150):
    _CARRIERS[FACES[_pose]] |= 1 << _pose // 6


class Memory:
    def __init__(self) -> None:
        self.cubes = array("I", [0] * (CELLS + 1))  # which cubes may be in each cell, a bit each
        self.filled_by = bytearray(CELLS)
        self.played = bytearray(SYMBOLS)  # how much the opponent has turned each to their side
        self.ages = bytearray(CELLS)  # my turns since each cell was filled, at most OLDEST
        self.turns = bytearray(1)

    def start(self, side: bytearray) -> None:
        for cell in range(CELLS):
            self.cubes[cell] = 0 if side[cell] == NONE else _CARRIERS[side[cell]]
            self.filled_by[cell] = DEALT
            self.ages[cell] = OLDEST
        self.cubes[_HANDED] = _ANY_CUBE
        for symbol in range(SYMBOLS):
            self.played[symbol] = 0
        self.turns[0] = 0

    def note_own_push(self, cell: int, cube: int) -> None:
        self.cubes[_HANDED] = self.cubes[cell]
        self.cubes[cell] = 1 << cube
        self.filled_by[cell] = MINE
        for other in range(CELLS):
            self.ages[other] = 0 if other == cell else min(self.ages[other] + 1, OLDEST)
        self.turns[0] = min(self.turns[0] + 1, 255)

    def note_turn(self, side: bytearray, cube: int, locked: int) -> None:
        """I hold `cube`, and the cube that I handed over now shows me a second face at `locked`."""
        if locked != NONE:
            carriers = _CARRIERS[side[locked]]
            self.cubes[locked] = self.cubes[_HANDED] & carriers or carriers
            self.filled_by[locked] = THEIRS
            self.ages[locked] = 0
        self._rule_out(1 << cube)
        if locked != NONE:
            self._note_choice(side[locked], self.cubes[locked])

    def _rule_out(self, placed: int) -> None:
        """A cube that is known to be in one place is in no other."""
        cubes = self.cubes
        for cell in range(CELLS):
            if not cubes[cell] & cubes[cell] - 1:
                placed |= cubes[cell]
        for cell in range(CELLS):
            cubes[cell] = cubes[cell] & ~placed or cubes[cell]

    def _note_choice(self, near: int, cubes: int) -> None:
        chosen = 0  # the symbols that may face them, a bit each
        options = 0
        for index in range(near * 10, near * 10 + 10):
            if cubes >> POSES[index] // 6 & 1:
                chosen |= 1 << FACES[POSES[index] ^ 1]
                options += 1
        for symbol in range(SYMBOLS):
            if chosen >> symbol & 1:
                self.played[symbol] = min(self.played[symbol] + _FOND // options, 255)
