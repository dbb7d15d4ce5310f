"""Cubes and the marks on them. They are plain geometry, so they are drawn by code at any size."""

from __future__ import annotations

from PIL import Image, ImageDraw

from sim.paths import device_facts
from sim.ship.art.drawings import blank, color
from sim.ship.art.formats import PAPER

_FLAT_BELOW = 18  # smaller cubes have no room for depth


def face(cell: int) -> int:
    """The size of a cube's front."""
    fronts = {layout[2]: layout[3] for layout in device_facts("screens/catalogue.py")["LAYOUTS"]}
    return int(fronts.get(cell, cell - 1))


def cube(cell: int, figure: Image.Image) -> Image.Image:
    tile = blank(cell, cell)
    draw = ImageDraw.Draw(tile)
    near, far = face(cell) - 1, cell - 2
    deep = far - near
    if deep:
        draw.polygon([(0, deep), (deep, 0), (far, 0), (near, deep)], color("T"))
        draw.polygon([(near, deep), (far, 0), (far, near), (near, far)], color("B"))
    else:
        draw.rectangle((0, 0, cell, cell), color("T"))
    inset = max(face(cell) - figure.width, 0) // 2
    picture = tile.convert("RGBA")
    ImageDraw.Draw(picture).rectangle((0, deep, near, far), PAPER)
    picture.alpha_composite(figure, (inset, deep + inset))
    return picture


def hole(cell: int) -> Image.Image:
    tile = blank(cell, cell)
    draw = ImageDraw.Draw(tile)
    depth = max(cell - 1 - face(cell), 1)
    deep, far = 2 * depth, cell - 2
    draw.rectangle((0, 0, cell, cell), color("K"))
    draw.polygon([(0, depth), (deep, 0), (deep, far - deep), (0, far)], color("N"))
    draw.polygon([(0, far), (deep, far - deep), (far, far - deep), (far - depth, far)], color("D"))
    return tile


def _rings(cell: int, *rings: tuple[str, int]) -> Image.Image:
    """Frames of those colours and widths, from the outside in."""
    tile = blank(cell, cell)
    inset = 0
    for letter, width in rings:
        box = (inset, inset, cell - 1 - inset, cell - 1 - inset)
        if width:
            ImageDraw.Draw(tile).rectangle(box, outline=color(letter), width=width)
        inset += width
    return tile


def _corners(tile: Image.Image, length: int) -> Image.Image:
    far = tile.width - 1
    ImageDraw.Draw(tile).rectangle((length, 0, far - length, far), 0)
    ImageDraw.Draw(tile).rectangle((0, length, far, far - length), 0)
    return tile


def _locked(cell: int, unit: int) -> Image.Image:
    """A padlock, small enough to leave the picture clear."""
    tile = blank(cell, cell)
    size = 5 if cell < 22 else 7
    left, top = cell - size * unit, cell - (size + 1) * unit

    def block(letter: str, x1: int, y1: int, x2: int, y2: int) -> None:
        box = (left + x1 * unit, top + y1 * unit, left + x2 * unit - 1, top + y2 * unit - 1)
        ImageDraw.Draw(tile).rectangle(box, color(letter))

    block("K", 0, -1, size, size + 1)
    block("W", 1 + (size > 5), 0, size - 1 - (size > 5), size // 2)
    block("K", size // 2, 1, size // 2 + 1, size // 2)
    block("Y", 1, size // 2, size - 1, size)
    block("K", size // 2, size // 2 + 1, size // 2 + 1, size - 1)
    return tile


def _barred(cursor: Image.Image) -> Image.Image:
    """A no-entry sign. It is in the top left corner, so that the lock or the gap still shows."""
    tile = cursor.copy()
    draw = ImageDraw.Draw(tile)
    unit = 1 + tile.width // 30
    middle = tile.width // 3
    for letter, reach in (("W", middle), ("R", middle - unit)):
        short = reach - 2 * unit  # a round sign would take too many rectangles
        for across, down in ((reach, short), (short, reach)):
            box = (middle - across, middle - down, middle + across - 1, middle + down - 1)
            draw.rectangle(box, color(letter))
    draw.rectangle(
        (3 * unit, middle - unit, 2 * middle - 3 * unit - 1, middle + unit - 1), color("W")
    )
    return tile


def _wanted(cell: int, unit: int) -> Image.Image:
    """A dashed frame, for the cells that a line still lacks."""
    tile = _rings(cell, ("K", 1), ("Y", unit), ("K", cell >= _FLAT_BELOW))
    for near in (cell // 5, cell - cell // 5 - cell // 6):
        ImageDraw.Draw(tile).rectangle((near, 0, near + cell // 6 - 1, cell), 0)
        ImageDraw.Draw(tile).rectangle((0, near, cell, near + cell // 6 - 1), 0)
    return tile


def _beckon(cell: int, unit: int) -> Image.Image:
    return _rings(cell, ("W", unit), ("Y", unit + (cell >= _FLAT_BELOW)), ("K", unit))


def _safe(cell: int) -> Image.Image:
    """A dot in the corner."""
    tile = blank(cell, cell)
    size = cell // 4 + 1
    ImageDraw.Draw(tile).rectangle((0, 0, size, size), color("G"), color("K"))
    return tile


def _risky(cursor: Image.Image, unit: int) -> Image.Image:
    """A thief's mask across the top."""
    tile = cursor.copy()
    draw = ImageDraw.Draw(tile)
    middle = tile.width // 2
    draw.rectangle(
        (middle - 7 * unit, 0, middle + 7 * unit - 1, 6 * unit - 1), color("K"), color("W")
    )
    for x in (middle - 4 * unit, middle + 2 * unit):
        draw.rectangle((x, 2 * unit, x + 2 * unit - 1, 4 * unit - 1), color("W"))
    return tile


def marks(cell: int) -> list[Image.Image]:
    """In the order of `screens.catalogue`. They differ by shape and brightness, not by colour."""
    unit = 1 + cell // 30
    roomy = cell >= _FLAT_BELOW
    cursor = _rings(cell, ("R", unit + roomy), ("W", unit - 1))
    far_face = _corners(_rings(cell, ("U", unit + 1)), cell // 3)
    lit = _rings(cell, ("Y", unit), ("O", 1))
    like = _corners(_rings(cell, ("G", unit + 1)), cell // 4)
    return [
        *(cursor, far_face, lit, _locked(cell, unit), _barred(cursor)),
        *(like, _wanted(cell, unit), _beckon(cell, unit), _safe(cell), _risky(cursor, unit)),
    ]
