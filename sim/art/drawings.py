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
    framed = drawing.crop((-1, -1, drawing.width + 1, drawing.height + 1))
    result = blank(drawing.width * 2, drawing.height * 2)
    for y, x, down, right in product(range(drawing.height), range(drawing.width), (0, 1), (0, 1)):
        own, beside, behind, above, below = (
            framed.getpixel((x + 1 + dx * (2 * right - 1), y + 1 + dy * (2 * down - 1)))
            for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
        )
        corner = beside == above and beside != behind and above != below
        result.putpixel((2 * x + right, 2 * y + down), (beside if corner else own) or 0)
    return result
