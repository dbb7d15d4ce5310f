"""The screen: its measures, the art that every scene needs, and ways to put things on it."""

from __future__ import annotations

from displayio import Group, TileGrid
from vectorio import Rectangle

from screens.font import Font
from screens.sheets import NIGHT, WHITE, Sheet, load_palette
from screens.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

# Width, height, a grid cell, a character, and the unit that scales text and margins.
_LAYOUTS = (
    (320, 240, 43, 36, 2),
    (240, 240, 33, 30, 2),
    (160, 128, 23, 18, 1),
    (128, 128, 18, 15, 1),
)


class Stage:
    """A display between the sizes of two layouts gets the smaller one, centred."""

    cast: Sheet
    cubes: Sheet

    def __init__(self, display: BusDisplay) -> None:
        self._display = display
        for layout in _LAYOUTS:
            if layout[0] <= display.width and layout[1] <= display.height:
                break
        self.width, self.height, self.cell, self._figure, self.unit = layout
        self.palette = load_palette()
        self.font = Font()
        self.icons = Sheet("icons%d" % self.unit)

    def load_cubes(self) -> None:
        """For a screen that shows cubes or characters. Menus need the heap for their words."""
        self.cast = Sheet("cast%d" % self._figure)
        self.cubes = Sheet("cubes%d" % self.cell)

    def clear(self) -> None:
        self.cast = self.cubes = None  # type: ignore[assignment]
        display = self._display
        x = (display.width - self.width) // 2
        y = (display.height - self.height) // 2
        self.root = Group(x=x, y=y)
        self.box(-x, -y, display.width, display.height, NIGHT)
        display.root_group = self.root

    def box(self, x: int, y: int, width: int, height: int, color: int) -> Rectangle:
        box = Rectangle(  # type: ignore[call-arg]  # the stub omits color_index
            pixel_shader=self.palette, x=x, y=y, width=width, height=height, color_index=color
        )
        self.root.append(box)
        return box

    def sprite(self, sheet: Sheet, tile: int, x: int, y: int, across: int = 1) -> TileGrid:
        """One tile of a sheet, or a square of `across` by `across` of them."""
        sprite = TileGrid(
            sheet.bitmap,
            pixel_shader=self.palette,
            width=across,
            height=across,
            tile_width=sheet.width,
            tile_height=sheet.height,
            default_tile=tile,
            x=x,
            y=y,
        )
        self.root.append(sprite)
        return sprite

    def picture(self, name: str, middle: int, y: int) -> TileGrid:
        """A portrait or the logo, centred on x = `middle`."""
        sheet = Sheet(name + str(self.unit))
        return self.sprite(sheet, 0, middle - sheet.width // 2, y)

    def text(
        self, y: int, lines: int = 1, color: int = WHITE, x: int = 0, width: int = 0, size: int = 1
    ) -> Text:
        """An empty box of text, as wide as the screen unless `width` is given."""
        if not width:
            x = 2 * self.unit
            width = self.width - 2 * x
        text = Text(self.font, self.palette[color], size * self.unit, width, lines)
        text.label.x = x
        text.label.y = y
        self.root.append(text.label)
        return text
