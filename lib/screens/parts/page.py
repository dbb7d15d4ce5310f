"""The frame around a menu or a page of text."""

from __future__ import annotations

from screens.sheets import DUSK, INK, SILVER, YELLOW
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.stage import Stage


def page(stage: Stage, heading: str, footer: str = "menu.footer", *fillings: object) -> None:
    """Start a screen with a heading at the top and the buttons to press at the bottom."""
    unit = stage.unit
    stage.clear()
    stage.box(0, 0, stage.width, 16 * unit, DUSK)
    stage.text(3 * unit, 1, YELLOW).say(heading)
    stage.box(0, stage.height - 13 * unit, stage.width, 13 * unit, INK)
    stage.text(stage.height - 12 * unit, 1, SILVER).say(word(footer, *fillings))
