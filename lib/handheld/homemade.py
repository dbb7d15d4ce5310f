"""A home-made handheld: an SPI display and buttons to ground, as settings.toml describes them."""

from __future__ import annotations

import busio
import displayio
import keypad
from fourwire import FourWire

from handheld import Handheld
from handheld.buttons import SCAN_SECONDS, Buttons
from handheld.chips import CHIPS, memory_of, scan_order
from handheld.panel import Panel
from handheld.settings import SetupError, number, pins, setting, wrong
from handheld.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")  # in their own order


def connect() -> Handheld:
    wired = pins(
        ("SCK", "MOSI", "DC") + _BUTTONS[:6], ("CS", "RESET", "BACKLIGHT", "SPEAKER") + _BUTTONS[6:]
    )
    display, panel = _open_display(wired)
    names = [name for name in _BUTTONS if name in wired]
    try:
        keys = keypad.Keys(
            [wired[name] for name in names], value_when_pressed=False, interval=SCAN_SECONDS
        )
    except ValueError as error:
        raise SetupError("settings.toml: a button's pin cannot be used: %s" % error) from None
    buttons = Buttons(keys, tuple(_BUTTONS.index(name) + 1 for name in names))
    return Handheld(display, buttons, _open_speaker(wired), "BACKLIGHT" in wired, panel)


def _open_speaker(wired: dict[str, Pin]) -> Speaker | None:
    if "SPEAKER" not in wired:
        return None
    try:
        from audiopwmio import PWMAudioOut

        return Speaker(PWMAudioOut, wired["SPEAKER"])
    except (ImportError, ValueError, RuntimeError) as error:
        raise wrong("SPEAKER", "cannot play PWM audio: %s" % error) from None


def _open_display(wired: dict[str, Pin]) -> tuple[BusDisplay, Panel]:
    chip = setting("DISPLAY").upper()
    if chip not in CHIPS:
        raise wrong("DISPLAY", "is '%s', and must be one of %s" % (chip, ", ".join(CHIPS)))
    options = {
        "width": number("WIDTH", 128, 480),
        "height": number("HEIGHT", 128, 480),
        "rotation": number("ROTATION", 0, 270, 0),
        "colstart": number("COLSTART", 0, 320, 0),
        "rowstart": number("ROWSTART", 0, 320, 0),
    }
    if options["rotation"] % 90:
        raise wrong("ROTATION", "must be 0, 90, 180 or 270")
    columns, rows = options["width"], options["height"]
    if options["rotation"] % 180:
        columns, rows = rows, columns
    colstart = options["colstart"]
    memory = memory_of(chip, colstart + columns, options["rowstart"] + rows, colstart)
    if not memory:
        raise wrong("WIDTH", "and CUBEMATCH_HEIGHT, as rotated and offset, fit no display chip")
    for name in ("BGR", "INVERT"):
        if setting(name):  # otherwise the driver knows what its chip usually needs
            options[name.lower()] = number(name, 0, 1)
    try:
        driver = getattr(__import__("adafruit_" + chip.lower()), chip)
    except ImportError:
        raise wrong("DISPLAY", "needs a driver that is missing: install the game again") from None
    displayio.release_displays()  # a display outlives a restart, and would still hold its pins
    try:
        spi = busio.SPI(wired["SCK"], wired["MOSI"])
    except ValueError as error:
        raise wrong(
            "SCK", "and CUBEMATCH_MOSI are not the pins of one SPI bus: %s" % error
        ) from None
    bus = FourWire(spi, command=wired["DC"], chip_select=wired.get("CS"), reset=wired.get("RESET"))
    display: BusDisplay = driver(bus, backlight_pin=wired.get("BACKLIGHT"), **options)
    scan = scan_order(chip, options.get("bgr"))
    return display, Panel(display, options["colstart"], options["rowstart"], scan, memory)
