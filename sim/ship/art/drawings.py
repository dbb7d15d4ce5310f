"""Reads the art's sources: `== name`, then a row of palette letters per line."""

from __future__ import annotations

from functools import cache
from itertools import product
from pathlib import Path

from PIL import Image

from sim.errors import UserError

SOURCES = Path(__file__).with_name("sources")


def _lines(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]


@cache
def palette() -> dict[str, bytes]:
    """Each letter's red, green and blue, in the order of their indexes."""
    rows = [line.split() for line in _lines(SOURCES / "palette.txt") if line[:1] not in ("", "#")]
    return {letter: bytes.fromhex(color) for letter, color, *_ in rows}


def color(letter: str) -> int:
    return list(palette()).index(letter)


def blank(width: int, height: int) -> Image.Image:
    image = Image.new("P", (width, height))
    image.putpalette(b"".join(palette().values()))
    image.info["transparency"] = 0
    return image


def read(path: Path) -> dict[str, Image.Image]:
    blocks: dict[str, list[str]] = {}
    rows = None
    for number, line in enumerate(_lines(path), 1):
        where = f"{path.name}, line {number}"
        if line.startswith("== "):
            rows = blocks[line[3:]] = []
        elif line and not line.startswith("#"):
            if rows is None:
                raise UserError(f"{where}: a drawing must start with `== name`")
            if strangers := set(line) - set(palette()):
                raise UserError(f"{where}: '{min(strangers)}' is not in the palette")
            if rows and len(line) != len(rows[0]):
                raise UserError(
                    f"{where}: {len(line)} pixels, but the rows above have {len(rows[0])}"
                )
            rows.append(line)
    drawings = {}
    for name, block in blocks.items():
        if not block:
            raise UserError(f"{path.name}: '{name}' has no rows")
        drawings[name] = blank(len(block[0]), len(block))
        drawings[name].frombytes(bytes(color(letter) for row in block for letter in row))
    return drawings


def doubled(drawing: Image.Image) -> Image.Image:
    """Twice the size, with diagonals smoothed and no new colours (the Scale2x rule)."""
    width, height = drawing.size
    framed = drawing.crop((-1, -1, width + 1, height + 1)).tobytes()
    pixels = bytearray()
    for y, down, x, across in product(range(height), (-1, 1), range(width), (-1, 1)):
        at = (y + 1) * (width + 2) + x + 1
        beside, behind = framed[at + across], framed[at - across]
        above, below = framed[at + down * (width + 2)], framed[at - down * (width + 2)]
        pixels.append(beside if beside == above and behind != beside != below else framed[at])
    result = blank(width * 2, height * 2)
    result.frombytes(bytes(pixels))
    return result
