"""A cube outside the grid: the cursor, the preview, and whatever flies."""

from __future__ import annotations

from bitmaptools import blit, fill_region, rotozoom
from displayio import Bitmap, TileGrid

from engine.cubes import NONE
from screens.sheets import CUBE, INK, LIT, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.sheets import Sheet
    from screens.stage import Stage


class LooseCube:
    """Body, character and frame share one bitmap, so a step redraws just two small squares."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._size = stage.cell + 2 * stage.unit
        self._bitmap = Bitmap(self._size, self._size, 16)
        self.sprite = TileGrid(self._bitmap, pixel_shader=stage.palette)
        stage.root.append(self.sprite)

    def place(self, x: int, y: int) -> None:
        """Cover the cell whose top left corner is (x, y)."""
        self.sprite.x = x - self._stage.unit
        self.sprite.y = y - self._stage.unit

    def draw(self, symbol: int, framed: bool = False) -> None:
        """Show a cube, or with NONE let what is beneath show through."""
        stage = self._stage
        unit = stage.unit
        self._bitmap.fill(0)
        if symbol != NONE:
            self._stamp(stage.cubes, LIT if framed else CUBE, unit, unit)
            self._stamp(
                stage.cast, symbol, unit + stage.cubes.extra[0], unit + stage.cubes.extra[1]
            )
        if framed:
            far = self._size - 2 * unit
            for edge in (0, 1):
                at = edge * far
                fill_region(self._bitmap, at, 0, at + 2 * unit, self._size, RED)
                fill_region(self._bitmap, 0, at, self._size, at + 2 * unit, RED)

    def mark(self, icon: int) -> None:
        icons = self._stage.icons
        inset = (self._size - icons.width) // 2
        fill_region(self._bitmap, inset, inset, inset + icons.width, inset + icons.width, WHITE)
        self._stamp(icons, icon, inset, inset)

    def turn(self, old: int, new: int, quarters: int) -> None:
        """Part of a turn: an edge sweeps across, with the new face behind it."""
        stage = self._stage
        cast = stage.cast
        self.draw(NONE, True)
        x = stage.unit + stage.cubes.extra[0]
        y = stage.unit + stage.cubes.extra[1]
        fill_region(
            self._bitmap,
            2 * stage.unit,
            2 * stage.unit,
            self._size - 2 * stage.unit,
            self._size - 2 * stage.unit,
            YELLOW,
        )
        edge = cast.width * quarters // 4
        for column in range(cast.width):
            if column < edge:
                source = new * cast.width + column * cast.width // edge
            else:
                source = old * cast.width + (column - edge) * cast.width // (cast.width - edge)
            blit(
                self._bitmap,
                cast.bitmap,
                x + column,
                y,
                x1=source,
                x2=source + 1,
                skip_source_index=0,
            )
        fill_region(self._bitmap, x + edge, y, x + edge + stage.unit, y + cast.height, INK)

    def zoom(self, symbol: int, tenths: int) -> None:
        """The cube further away, at `tenths` of its size."""
        self._bitmap.fill(0)
        for sheet, tile in ((self._stage.cubes, CUBE), (self._stage.cast, symbol)):
            left = tile * sheet.width
            rotozoom(  # type: ignore[call-arg]  # the stub omits the defaults
                self._bitmap,
                sheet.bitmap,
                px=left + sheet.width // 2,
                source_clip0=(left, 0),
                source_clip1=(left + sheet.width, sheet.height),
                scale=tenths / 10,
                skip_index=0,
            )

    def _stamp(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        left = tile * sheet.width
        blit(self._bitmap, sheet.bitmap, x, y, x1=left, x2=left + sheet.width, skip_source_index=0)
