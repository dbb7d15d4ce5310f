"""The 25 cubes and the shape of the grid.

Cells count 0 to 24, row by row from the top left of whoever looks at them. A *pose* is
`cube * 6 + face`: a cube with one face turned to the viewer. `pose ^ 1` is what the far side sees.
"""

from micropython import const

NONE = const(255)  # no symbol, cube, cell or seat; it fits a bytearray
CELLS = const(25)
SYMBOLS = const(15)

# The symbol of each pose: a row per cube, and opposite faces side by side.
# fmt: off
FACES = bytes((
     3,  2, 11,  5,  0, 12,
     2, 12,  6,  1, 11, 14,
     5, 12,  0,  4,  1, 10,
    14,  7, 12,  4,  6,  9,
    13,  6,  9,  0,  3, 12,
     3, 11,  8, 13, 14, 10,
    14,  8,  0,  6,  5,  3,
     7,  3, 10,  4, 14,  5,
     0, 14,  4,  1, 11,  8,
     2, 14,  9,  4, 10,  0,
     0, 13,  1,  5,  6,  7,
     1,  3, 13,  4, 11,  9,
    13,  7,  6,  2,  8, 10,
     1,  7,  5,  2,  9, 14,
    12,  8, 10,  9, 13,  1,
     7,  4,  3, 13,  2,  0,
    11,  2,  0,  7,  9,  8,
     1, 11, 10,  5,  3,  9,
    12, 13,  5,  4,  8,  2,
     0, 11, 10,  7, 12,  6,
     2,  9, 13, 14,  6, 10,
    12, 14, 13, 11,  5,  7,
     3, 10,  8,  1, 12,  7,
     4,  6,  2,  1,  3,  8,
     8,  4,  5,  9, 11,  6,
))
# fmt: on

# Line n has the five cells from LINE_START[n], LINE_STEP[n] apart: rows, columns, diagonals.
LINE_START = bytes((0, 5, 10, 15, 20, 0, 1, 2, 3, 4, 0, 4))
LINE_STEP = bytes((1, 1, 1, 1, 1, 5, 5, 5, 5, 5, 6, 4))
LINES = const(12)


def mirror(cell: int) -> int:
    """The same slot, as the other seat numbers it."""
    return cell + 4 - 2 * (cell % 5)


def crosses(line: int, cell: int) -> bool:
    offset = cell - LINE_START[line]
    return offset % LINE_STEP[line] == 0 and 0 <= offset <= 4 * LINE_STEP[line]


def count(side: bytearray, line: int, symbol: int) -> int:
    """How often a symbol shows in a line."""
    cell = LINE_START[line]
    found = 0
    for _ in range(5):
        found += side[cell] == symbol
        cell += LINE_STEP[line]
    return found


def fives(side: bytearray, cell: int, symbol: int) -> int:
    """The cells of every five that `symbol` in `cell` would complete, a bit per cell."""
    mask = 0
    for line in range(LINES):
        if crosses(line, cell) and count(side, line, symbol) - (side[cell] == symbol) == 4:
            for place in range(5):
                mask |= 1 << LINE_START[line] + place * LINE_STEP[line]
    return mask
