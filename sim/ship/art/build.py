"""Decides which art files a layout needs, and what is in each."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from PIL import Image

from sim.errors import UserError
from sim.paths import device_facts
from sim.ship.art import formats, shapes
from sim.ship.art.drawings import SOURCES, doubled, palette, read

Layout = tuple[int, ...]

LAYOUTS: tuple[Layout, ...] = device_facts("screens/catalogue.py")["LAYOUTS"]
FIGURE_IN_CELL = {12: 12, 14: 12, 18: 15, 22: 18, 24: 18, 34: 30, 44: 36}
_STRIP = 16  # wider pictures are cut into strips, which pass through one small bitmap


def layout_for(size: tuple[int, int]) -> Layout:
    layout: Layout = device_facts("screens/catalogue.py")["layout_for"](*size)
    return layout


def _source(name: str, size: tuple[int, int], unit: int = 1) -> list[Image.Image]:
    drawings = read(SOURCES / f"{name}.txt")
    for title, drawing in drawings.items():
        if drawing.size != size:
            found, wanted = ("{} x {}".format(*pair) for pair in (drawing.size, size))
            raise UserError(f"{name}.txt: '{title}' is {found} pixels, and must be {wanted}")
    return [(doubled(each) if unit == 2 else each).convert("RGBA") for each in drawings.values()]


def _strips(picture: Image.Image, width: int = _STRIP) -> list[Image.Image]:
    spare = -picture.width % width
    lefts = range(-spare // 2, picture.width, width)
    return [picture.crop((left, 0, left + width, picture.height)) for left in lefts]


def cells_for(size: tuple[int, int] | None) -> list[int]:
    """The sizes of cube that a display needs, or that any might."""
    layouts = [layout_for(size)] if size else LAYOUTS
    return sorted({cell for layout in layouts for cell in (layout[2], layout[4])})


def cast_figures(cell: int) -> list[Image.Image]:
    size = FIGURE_IN_CELL[cell]
    return _source(f"cast{size}", (size, size))


@cache
def _cubes(cell: int) -> dict[str, bytes]:
    cubes = [shapes.cube(cell, figure) for figure in cast_figures(cell)]
    return {
        f"cast{cell}": formats.sheet([*cubes, shapes.hole(cell)]),
        f"marks{cell}": formats.outlines(shapes.marks(cell)),
    }


@cache
def _icons(unit: int) -> bytes:
    return formats.sheet(_source("icons", (9, 9), unit))


@cache
def _portraits(scale: int) -> bytes:
    portraits = _source("portraits", (32, 32), scale)
    return formats.sheet([strip for each in portraits for strip in _strips(each)])


@cache
def _logo(scale: int, strip_width: int) -> bytes:
    """It only ever stands on the night sky, and an opaque picture is quicker to draw."""
    logo = _source("logo", (112, 40), scale)[0]
    inner = logo.crop((scale, -scale, logo.width - scale, logo.height))
    sky = "#" + palette()["N"].hex()
    return formats.sheet(
        [
            Image.alpha_composite(Image.new("RGBA", strip.size, sky), strip)
            for strip in _strips(inner, strip_width)
        ]
    )


def art_files(layouts: Iterable[Layout], lean: bool = False) -> dict[str, bytes]:
    """The pictures, by file name. If `lean`, portraits and the logo are the small ones."""
    files: dict[str, bytes] = {}
    for _, _, cell, _, small_cell, unit in layouts:
        scale = 1 if lean else unit
        files |= _cubes(cell) | _cubes(small_cell)
        files[f"portraits{scale}"] = _portraits(scale)
        # The large logo is cut along the painter's squares, so that it can be sent as it is.
        strip_width = cell if scale > 1 else _STRIP
        files[f"logo{strip_width}"] = _logo(scale, strip_width)
        files[f"icons{unit}"] = _icons(unit)
    return {f"{name}.bin": content for name, content in files.items()}
