"""The art by name: its colours, its tiles in the order of their sources, and its sizes.

The installer reads this file too, to build the art that a board needs.
"""

from micropython import const

# As a bitmap holds them for the panel: RGB565 with its two bytes exchanged.
INK = const(0xA618)
NIGHT = const(0x4B29)
DUSK = const(0xB352)
SILVER = const(0xFABD)
WHITE = const(0xFFFF)
CREAM = const(0x9AFF)
RED = const(0xE9E1)
ORANGE = const(0x45F4)
YELLOW = const(0xC7FE)
BLUE = const(0x7D3C)
PINK = const(0xF8FC)
VIOLET = const(0xD992)

# What the art leaves clear. It is next to INK, so a cube can be sent as it is onto a dark grid.
CLEAR = const(0xA718)
PAPER = const(0x9BFF)  # behind a cube's picture. It is next to CREAM, and a tint can replace it

# Added to a cube's tile, these tint its paper.
DARK = const(16)
GREY = const(32)
BRIGHT = const(48)
DIM = const(64)
GLOW = const(80)
TINTS = (CREAM, NIGHT, SILVER, WHITE, DUSK, 0xB2AF)  # the last is a pale green

HOLE = const(15)  # it follows the cast

# Marks, which lie over a cube.
CURSOR = const(0)
FAR_FACE = const(1)
LIT = const(2)
LOCKED = const(3)
BARRED = const(4)
LIKE = const(5)
WANTED = const(6)
BECKON = const(7)
SAFE = const(8)
RISKY = const(9)

# Icons. The first four are the players'.
ROBOT = const(4)
LOCK = const(5)
ARROW = const(6)
POINTER = const(7)
CROSS = const(8)
STAR = const(9)
SPARK = const(10)
DIAMOND = const(11)
DISK = const(12)
GLASS = const(13)
MASK = const(14)
HAND = const(15)
DOT = const(16)  # no sticker. A player's sticker counts on from here
SILVER_MEDAL = const(17)
GOLD_MEDAL = const(18)
TICK = const(19)
PLAY = const(20)
CUBE = const(21)
PIECE = const(22)
COG = const(23)
BOOK = const(24)
BULB = const(25)
TURN_BACK = const(26)
HOME = const(27)
SPEECH = const(28)
LINE = const(29)
CLOCK = const(30)
NOTE = const(31)
SPEAKER = const(32)
TWO = const(33)
PLUG = const(34)
GAP = const(35)
TWO_STEPS = const(36)
BUTTON_A = const(37)
BUTTON_B = const(38)
SLASH = const(39)  # over another icon

# The players come first here too.
PORTRAITS = (
    "sun",
    "moon",
    "drop",
    "leaf",
    "easy",
    "normal",
    "hard",
    "expert",
    "thief",
    "trophy",
    "plug",
    "snooze",
    "stripe",
    "magpie",
    "fox",
)

# The stage's width and height, a cube, its front, a cube where both sides show, and the unit
# that scales text.
LAYOUTS = (
    (308, 240, 44, 39, 22, 2),
    (238, 238, 34, 31, 22, 2),
    (240, 134, 24, 21, 18, 1),
    (154, 128, 22, 19, 14, 1),
    (126, 126, 18, 15, 12, 1),
)


def layout_for(width: int, height: int) -> tuple[int, ...]:
    """The largest that fits a display."""
    for layout in LAYOUTS:
        if layout[0] <= width and layout[1] <= height:
            break
    return layout
