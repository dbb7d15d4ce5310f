"""The cast as different eyes see it, to check that nobody needs colour to tell them apart."""

from __future__ import annotations

from PIL import Image

from sim.ship.art.drawings import SOURCES, palette, read

SIZES = (12, 15, 18, 30, 36)
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
_VISIONS = {
    "colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
VIEWS = (*_VISIONS, "silhouette")


def _colors(view: str) -> bytes:
    """The palette as it is seen, with a cube's cream in place of the clear colour."""
    colors = [palette()["C"], *list(palette().values())[1:]]
    if view == "silhouette":
        return colors[0] + colors[1] * 15
    seen = bytearray()
    for color in colors:
        linear = [(channel / 255) ** 2.2 for channel in color]
        for row in _VISIONS[view]:
            light = sum(weight * channel for weight, channel in zip(row, linear, strict=True))
            seen.append(round(255 * min(max(light, 0), 1) ** (1 / 2.2)))
    return bytes(seen)


def cast_as_seen(size: int, view: str) -> dict[str, Image.Image]:
    cast = read(SOURCES / f"cast{size}.txt")
    for figure in cast.values():
        figure.putpalette(_colors(view))
    return {name: figure.convert("RGB") for name, figure in cast.items()}


def contact_sheet() -> Image.Image:
    """A block for each size, with a row for each of VIEWS."""
    pitch = max(SIZES) + 2
    height = sum((size + 2) * len(VIEWS) + 8 for size in SIZES)
    sheet = Image.new("RGB", (15 * pitch, height), "#" + palette()["C"].hex())
    y = 4
    for size in SIZES:
        for view in VIEWS:
            for index, figure in enumerate(cast_as_seen(size, view).values()):
                sheet.paste(figure, (index * pitch + (pitch - size) // 2, y))
            y += size + 2
        y += 8
    return sheet
