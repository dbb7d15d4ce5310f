"""A card, face up or face down."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.sheets import Sheet
    from screens.stage import Stage

# Tiles of the card sheets. Only the "flip" sheets have those after FACE.
_BACK = const(0)
FACE = const(1)
GLOWING = const(2)
TURNING = (3, 4, 5)


class Card:
    def __init__(self, stage: Stage, sheet: Sheet, x: int, y: int, symbol: int) -> None:
        cast = stage.cast
        self.body = stage.sprite(sheet, _BACK, x, y)
        self._figure = stage.sprite(
            cast, 0, x + (sheet.width - cast.width) // 2, y + (sheet.height - cast.height) // 2
        )
        self.show(symbol)

    def show(self, symbol: int) -> None:
        """Face up with a symbol, or face down with NONE."""
        self._figure.hidden = symbol == NONE
        if symbol != NONE:
            self.body[0] = FACE
            self._figure[0] = symbol
