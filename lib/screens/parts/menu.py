"""Lists to choose from, and the page around them."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from handheld.buttons import DOWN, START, UP, A, B
from screens.flow import READY
from screens.sheets import DUSK, INK, POINTER, SILVER, WHITE, YELLOW
from screens.text import Text
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage

BACK = -1


def page(stage: Stage, heading: str, footer: str = "menu.footer") -> None:
    """Start a screen with a heading at the top and the buttons to press at the bottom."""
    unit = stage.unit
    stage.clear()
    stage.box(0, 0, stage.width, 16 * unit, DUSK)
    stage.text(3 * unit, 1, YELLOW).say(heading)
    stage.box(0, stage.height - 13 * unit, stage.width, 13 * unit, INK)
    stage.text(stage.height - 12 * unit, 1, SILVER).say(word(footer))


def choose(
    app: App,
    entries: Sequence[str],
    top: int,
    chosen: int = 0,
    on_point: Callable[[int], None] | None = None,
    left: int = 0,
    spacing: int = 13,
) -> Script[int]:
    """The index of the entry taken, or BACK. The list is centred in what is right of `left`."""
    stage = app.stage
    unit = stage.unit
    pitch = spacing * unit
    indent = 12 * unit
    room = stage.width - left - indent - 4 * unit
    widest = 0
    for entry in entries:
        widest = max(widest, stage.font.measure(entry) * unit)
    x = left + (stage.width - left - widest + indent) // 2
    rows = GridLayout(x, top, room, pitch * len(entries), (1, len(entries)))
    for index in range(len(entries)):
        text = Text(stage.font, stage.palette[WHITE], unit, room, 1)
        text.say(entries[index], False)
        rows.add_content(text.label, (0, index), (1, 1))
    stage.root.append(rows)
    # Only the pointer moves: recolouring two rows would redraw too many pixels.
    pointer = stage.sprite(stage.icons, POINTER, x - indent, top)
    while True:
        pointer.y = top + chosen * pitch
        if on_point:
            on_point(chosen)
        press = 0
        while not (press == UP or press == DOWN or A <= press <= START):
            press = yield READY
        if press >= A:
            return BACK if press == B else chosen
        chosen = (chosen + (1 if press == DOWN else -1)) % len(entries)
