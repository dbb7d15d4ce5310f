"""Turns drawings into the files that `screens.sheets` reads.

A sheet file is four bytes (tile width, tile height, tiles, bits per pixel), then the rows of all
tiles side by side, first pixel in the highest bits and padded to a byte, then any extra bytes.
"""

from __future__ import annotations

from collections.abc import Iterable

from PIL import Image

from sim.art import shapes
from sim.art.drawings import SOURCES, blank, doubled, palette, read
from sim.errors import UserError
from sim.paths import DRIVE

TARGET = DRIVE / "lib" / "screens" / "art"
FIGURE_IN_CELL = {18: 15, 23: 18, 33: 30, 43: 36}
_GLYPH = (7, 10)


def _sheet(tiles: Iterable[Image.Image], bits: int = 4, extra: bytes = b"") -> bytes:
    tiles = list(tiles)
    width, height = tiles[0].size
    strip = blank(width * len(tiles), height)
    for index, tile in enumerate(tiles):
        strip.paste(tile, (index * width, 0))
    return bytes((width, height, len(tiles), bits)) + strip.tobytes("raw", f"P;{bits}") + extra


def _source(name: str, size: tuple[int, int]) -> dict[str, Image.Image]:
    drawings = read(SOURCES / f"{name}.txt")
    for title, drawing in drawings.items():
        if drawing.size != size:
            found, wanted = ("{} x {}".format(*pair) for pair in (drawing.size, size))
            raise UserError(f"{name}.txt: '{title}' is {found} pixels, and must be {wanted}")
    return drawings


def _font() -> bytes:
    """Its extra bytes are each glyph's width, then the characters after ASCII as UTF-8."""
    glyphs = {
        " " if name == "space" else name: art for name, art in read(SOURCES / "font.txt").items()
    }
    order = sorted(glyphs)
    tiles = [
        glyphs[name].crop((0, 0, *_GLYPH)).point(lambda index: min(index, 1)) for name in order
    ]
    widths = bytes(glyphs[name].width for name in order)
    return _sheet(tiles, 1, widths + "".join(name for name in order if name > "~").encode())


def build() -> dict[str, bytes]:
    """Every file of the art folder, by name."""
    files = {"palette": b"".join(palette().values()), "font": _font()}
    for cell, figure in FIGURE_IN_CELL.items():
        files[f"cast{figure}"] = _sheet(_source(f"cast{figure}", (figure, figure)).values())
        inset = (shapes.face(cell) - figure) // 2
        # Where a character sits on a cube, and the size of that face.
        measures = bytes((inset, inset + shapes.depth(cell), shapes.face(cell)))
        files[f"cubes{cell}"] = _sheet(shapes.cubes(cell), extra=measures)
        files[f"cards{cell}"] = _sheet(shapes.cards(cell)[:2])
        files[f"flip{cell}"] = _sheet(shapes.cards(cell))
    files["cast12"] = _sheet(_source("cast12", (12, 12)).values())
    for cell in (12, 15, 23):  # the tutorial's
        files[f"frames{cell}"] = _sheet(shapes.frames(cell))
        offset = {12: (0, 0), 15: (1, 1), 23: (2, 2)}[cell]
        files[f"tiles{cell}"] = _sheet(shapes.tiles(cell), extra=bytes(offset))
    pictures = {**_source("portraits", (32, 32)), **_source("logo", (112, 40))}
    sheets = {name: [picture] for name, picture in pictures.items()}
    for name, tiles in {**sheets, "icons": list(_source("icons", (9, 9)).values())}.items():
        files[f"{name}1"] = _sheet(tiles)
        files[f"{name}2"] = _sheet(map(doubled, tiles))
    return {f"{name}.bin": content for name, content in files.items()}
