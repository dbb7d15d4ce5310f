"""The wiring check. It is for whoever edits settings.toml, so it is in English like that file."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from screens.catalogue import DUSK, INK, WHITE, YELLOW
from screens.flow import READY
from screens.paragraph import paragraph

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_COLORS = (("red", 0x00F8), ("green", 0xE007), ("blue", 0x1F00), ("black", 0))
_BUTTONS = ("up", "down", "left", "right", "A", "B", "start", "select")
_CURES = (
    "Corners mixed up? Change ROTATION.",
    "Red and blue swapped? Change BGR.",
    "Black is white? Change INVERT.",
    "White frame cut off? COLSTART, ROWSTART.",
    "Specks or stripes? Lower BAUDRATE.",
    "Wrong or no button? Its pin, or BUTTONS_TO.",
    "All well? Remove CUBEMATCH_CHECK.",
)
_CURE_MS = const(4096)


def run(app: App) -> Script[str]:
    stage = app.stage
    unit = stage.unit
    stage.box(0, 0, stage.width, stage.height, WHITE)
    stage.box(1, 1, stage.width - 2, stage.height - 2, INK)
    for y, edge in ((2 * unit, "top"), (stage.height - 12 * unit, "bottom")):
        stage.text(y, x=3 * unit, width=stage.width // 2).say(edge + " left", False)
        span = stage.font.measure(edge + " right") * unit
        stage.text(y, x=stage.width - span - 3 * unit, width=span).say(edge + " right")
    width = (stage.width - 4 * unit) // 4
    for index in range(4):
        x = 2 * unit + index * width
        stage.box(x + unit, 15 * unit, width - 2 * unit, 12 * unit, _COLORS[index][1])
        stage.text(28 * unit, x=x, width=width).say(_COLORS[index][0])
    lamps = []
    for index in range(8):
        x = 2 * unit + index % 4 * width
        y = (42 + index // 4 * 14) * unit
        lamps.append(stage.box(x, y, width - unit, 12 * unit, DUSK))
        stage.text(y + unit, x=x, width=width).say(_BUTTONS[index])
    cure = stage.text(77 * unit, 2, YELLOW, 2 * unit, stage.width - 4 * unit)
    began = ticks_ms() // _CURE_MS
    shown = ""
    while True:
        wanted = _CURES[(ticks_ms() // _CURE_MS - began) % len(_CURES)]
        if wanted is not shown:
            shown = wanted
            paragraph(cure, wanted)
        for index in range(8):
            lamps[index].recolor(
                _COLORS[0][1] if app.handheld.buttons.held >> index + 1 & 1 else DUSK
            )
        app.handheld.backlight.wake()
        yield READY
