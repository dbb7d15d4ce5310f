"""The three kinds of file that the screens read.

sheet     Tile width and height, two bytes of padding, then each tile's rows as big-endian RGB565.
          A board reads pixels that start on a whole word a quarter faster.
outlines  Tile size, tile count, each tile's first rectangle and one more for the end, then for
          each rectangle its left, top, right and bottom edge and its colour.
font      Glyph count, their advances, the start of each one's strokes and one more (16 bits,
          little-endian), the strokes (top and bottom, then left and right, a nibble each), and
          the characters after ASCII as UTF-8, each padded to three bytes.
"""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, product

from PIL import Image

from sim.paths import device_facts

_CLEAR, _PAPER = (
    struct.pack("<H", device_facts("screens/catalogue.py")[name]) for name in ("CLEAR", "PAPER")
)
PAPER = (255, 241, 208, 254)  # told from cream in a picture by being not quite opaque

Point = tuple[int, int]
Rectangle = tuple[int, int, int, int]


@cache
def panel_color(rgba: bytes) -> bytes:
    red, green, blue, alpha = rgba
    color = struct.pack(">H", red >> 3 << 11 | green >> 2 << 5 | blue >> 3)
    if alpha < 128:
        return _CLEAR
    if tuple(rgba) == PAPER:
        return _PAPER
    return bytes((color[0], color[1] ^ 1)) if color in (_CLEAR, _PAPER) else color


def _colors(tile: Image.Image) -> list[bytes]:
    data = tile.convert("RGBA").tobytes()
    return [panel_color(data[at : at + 4]) for at in range(0, len(data), 4)]


def sheet(tiles: Sequence[Image.Image]) -> bytes:
    """A bitmap's rows are whole words, so an odd width gains a clear column."""
    width, height = tiles[0].width + tiles[0].width % 2, tiles[0].height
    padded = (tile.convert("RGBA").crop((0, 0, width, height)) for tile in tiles)
    pixels = b"".join(color for tile in padded for color in _colors(tile))
    return bytes((width, height, 0, 0)) + pixels


def word_aligned(sheet: bytes) -> bytes:
    """A theme on a drive may lack the padding."""
    return sheet[:2] + bytes(len(sheet) % 4) + sheet[2:]


def _cover(wanted: set[Point], allowed: set[Point]) -> list[Rectangle]:
    """Few rectangles that cover what is wanted and stay within what is allowed."""
    rectangles = []
    left = set(wanted)
    while left:
        x, y = min(left)
        options = []
        top, bottom = y, y + 1
        while (x, top - 1) in allowed:
            top -= 1
        while (x, bottom) in allowed:
            bottom += 1
        for y1, y2 in product(range(top, y + 1), range(y + 1, bottom + 1)):
            x2 = x + 1
            while all((x2, row) in allowed for row in range(y1, y2)):
                x2 += 1
            inside = left.intersection(product(range(x, x2), range(y1, y2)))
            options.append((len(inside), y1 - y2, (x, y1, max(inside)[0] + 1, y2), inside))
        _, _, best, inside = max(options, key=lambda option: option[:3])
        rectangles.append(best)
        left -= inside
    return rectangles


def outlines(tiles: Sequence[Image.Image]) -> bytes:
    shapes = []
    for tile in tiles:
        colors = {
            (index % tile.width, index // tile.width): color
            for index, color in enumerate(_colors(tile))
            if color != _CLEAR
        }
        shape = b""
        while colors:  # a colour may lie beneath those that are drawn after it
            color = colors[min(colors)]
            own = {point for point in colors if colors[point] == color}
            shape += b"".join(bytes(edges) + color for edges in _cover(own, set(colors)))
            colors = {point: each for point, each in colors.items() if each != color}
        shapes.append(shape)
    starts = accumulate((len(shape) // 6 for shape in shapes), initial=0)
    return bytes((tiles[0].width, len(tiles), *starts)) + b"".join(shapes)


def font(glyphs: Mapping[str, Image.Image]) -> bytes:
    nothing = Image.new("P", (0, 0))
    glyphs = {chr(code): nothing for code in range(32)} | dict(glyphs)
    order = sorted(glyphs)
    strokes = []
    for letter in order:
        glyph = glyphs[letter]
        ink = {at for at in product(range(glyph.width), range(glyph.height)) if glyph.getpixel(at)}
        edges = [(y1 << 4 | y2, x1 << 4 | x2) for x1, y1, x2, y2 in _cover(ink, ink)]
        strokes.append(b"".join(map(bytes, edges)))
    return (
        bytes((len(order), *(glyphs[letter].width + 1 for letter in order)))
        + struct.pack(f"<{len(order) + 1}H", *accumulate(map(len, strokes), initial=0))
        + b"".join(strokes)
        + b"".join(letter.encode().ljust(3) for letter in order if letter > "~")
    )
