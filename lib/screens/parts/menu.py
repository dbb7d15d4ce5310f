"""Lists to choose from."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from handheld.buttons import DOWN, START, UP, A, B
from screens.flow import READY
from screens.sheets import POINTER, WHITE
from screens.text import Text
from screens.tunes import CHOOSE, GO_BACK, STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from screens.app import App
    from screens.flow import Script

BACK = -1


def choose(
    app: App,
    entries: Sequence[str],
    top: int,
    chosen: int = 0,
    each_frame: Callable[[int], None] | None = None,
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
        press = 0
        while not (press == UP or press == DOWN or A <= press <= START):
            if each_frame:
                each_frame(chosen)
            press = yield READY
        app.sound(STEP if press < A else GO_BACK if press == B else CHOOSE)
        if press >= A:
            return BACK if press == B else chosen
        chosen = (chosen + (1 if press == DOWN else -1)) % len(entries)
