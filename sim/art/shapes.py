"""Cubes and cards. They are plain geometry, so they are drawn by code at any size."""

from __future__ import annotations

from PIL import Image, ImageDraw

from sim.art.drawings import blank, color


def depth(cell: int) -> int:
    """How much of a cube's top and right side shows."""
    return max(1, cell // 9) if cell < 30 else cell // 20 * 2


def face(cell: int) -> int:
    return cell - 1 - depth(cell)


def _cube(cell: int, front: str, top: str, side: str) -> Image.Image:
    tile = blank(cell, cell)
    draw = ImageDraw.Draw(tile)
    deep, near, far = depth(cell), face(cell) - 1, cell - 2
    draw.polygon([(0, deep), (deep, 0), (far, 0), (near, deep)], color(top))
    draw.polygon([(near, deep), (far, 0), (far, near), (near, far)], color(side))
    draw.rectangle((0, deep, near, far), color(front))
    return tile


def _hole(cell: int) -> Image.Image:
    tile = blank(cell, cell)
    draw = ImageDraw.Draw(tile)
    deep, far = 2 * depth(cell), cell - 2
    draw.polygon([(0, depth(cell)), (deep, 0), (deep, far - deep), (0, far)], color("N"))
    draw.polygon(
        [(0, far), (deep, far - deep), (far, far - deep), (far - depth(cell), far)], color("D")
    )
    return tile


def cubes(cell: int) -> list[Image.Image]:
    """In the order of `screens.sheets`: a cube, the gap, a lit cube and a locked one."""
    lit = _cube(cell, "Y", "W", "O")
    # A frame as well, so that a lit line does not rest on colour alone.
    frame = (0, depth(cell), face(cell) - 1, cell - 2)
    ImageDraw.Draw(lit).rectangle(frame, outline=color("R"), width=1 + cell // 30)
    return [_cube(cell, "C", "T", "B"), _hole(cell), lit, _cube(cell, "S", "D", "N")]


def _flat(cell: int, fill: str, rim: str) -> Image.Image:
    tile = blank(cell, cell)
    ImageDraw.Draw(tile).rectangle((0, 0, cell - 1, cell - 1), color(rim))
    ImageDraw.Draw(tile).rectangle((0, 0, cell - 2, cell - 2), color(fill))
    return tile


def tiles(cell: int) -> list[Image.Image]:
    """As `cubes` and then a card, but flat: the tutorial has no room for depth."""
    return [_flat(cell, *colors) for colors in ("CT", "KK", "YR", "SD", "WP")]


def frames(cell: int) -> list[Image.Image]:
    """The tutorial's cursor, its twin on the far side, and the arrow that marks a slot."""
    far = cell + 2
    made = [blank(cell + 3, cell + 3) for _ in range(3)]
    for frame, letter in zip(made, "RU", strict=False):
        ImageDraw.Draw(frame).rectangle((0, 0, far, far), outline=color(letter), width=3)
        ImageDraw.Draw(frame).rectangle((0, 0, far, far), outline=color("W"))
    draw = ImageDraw.Draw(made[2])
    middle, reach = far // 2, cell // 3
    draw.rectangle((2, 2, far - 2, far - 2), color("G"))
    draw.rectangle((middle - 1, middle - reach, middle + 1, middle), color("W"))
    draw.polygon(
        [(middle - reach, middle), (middle + reach, middle), (middle, middle + reach)], color("W")
    )
    return made


def _card(
    cell: int, fill: str, rim: str, part: float = 1.0, patterned: bool = False
) -> Image.Image:
    unit = 1 + cell // 30
    width, height = face(cell) + (unit if cell in (18, 33) else 0), face(cell) + 5 * unit
    tile = blank(width, height)
    draw = ImageDraw.Draw(tile)
    margin = round(width * (1 - part) / 2)
    left, right = margin, width - 1 - margin
    draw.rounded_rectangle((left, 0, right, height - 1), unit, color(fill), color(rim), unit)
    if patterned:
        x, y, reach = (left + right) / 2, (height - 1) / 2, width * 0.3
        for size, letter in ((reach, "Y"), (reach / 2.2, fill)):
            across, down = size * part, size * 1.25
            draw.polygon(
                [(x - across, y), (x, y - down), (x + across, y), (x, y + down)], color(letter)
            )
    return tile


def cards(cell: int) -> list[Image.Image]:
    """In the order of `screens.parts.card`: back, face, glowing, and three stages of a turn."""
    return [
        _card(cell, "V", "W", patterned=True),
        _card(cell, "W", "P"),
        _card(cell, "Y", "R"),
        _card(cell, "V", "W", 0.6, patterned=True),
        _card(cell, "W", "W", 0.2),
        _card(cell, "W", "P", 0.6),
    ]
