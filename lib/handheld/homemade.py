"""A home-made handheld: an SPI display and buttons to ground, as settings.toml describes them."""

from __future__ import annotations

import busio
import displayio
import keypad
from fourwire import FourWire

from handheld import Handheld
from handheld.buttons import Buttons
from handheld.speaker import Speaker
from handheld.startup import SetupError, setting
from handheld.wiring import number, pins, wrong

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

_CHIPS = ("ST7735R", "ST7789", "ILI9341")
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")  # in their own order


def connect() -> Handheld:
    wired = pins(
        ("SCK", "MOSI", "DC") + _BUTTONS[:6], ("CS", "RESET", "BACKLIGHT", "SPEAKER") + _BUTTONS[6:]
    )
    display = _open_display(wired)
    names = [name for name in _BUTTONS if name in wired]
    try:
        keys = keypad.Keys([wired[name] for name in names], value_when_pressed=False)
    except ValueError as error:
        raise SetupError("settings.toml: a button's pin cannot be used: %s" % error) from None
    buttons = Buttons(keys, tuple(_BUTTONS.index(name) + 1 for name in names))
    return Handheld(display, buttons, _open_speaker(wired), "BACKLIGHT" in wired)


def _open_speaker(wired: dict[str, Pin]) -> Speaker | None:
    if "SPEAKER" not in wired:
        return None
    try:
        from audiopwmio import PWMAudioOut

        return Speaker(PWMAudioOut, wired["SPEAKER"])
    except (ImportError, ValueError, RuntimeError) as error:
        raise wrong("SPEAKER", "cannot play PWM audio: %s" % error) from None


def _open_display(wired: dict[str, Pin]) -> BusDisplay:
    chip = setting("DISPLAY").upper()
    if chip not in _CHIPS:
        raise wrong("DISPLAY", "is '%s', and must be one of %s" % (chip, ", ".join(_CHIPS)))
    options = {
        "width": number("WIDTH", 128, 480),
        "height": number("HEIGHT", 128, 480),
        "rotation": number("ROTATION", 0, 270, 0),
        "colstart": number("COLSTART", 0, 320, 0),
        "rowstart": number("ROWSTART", 0, 320, 0),
    }
    if options["rotation"] % 90:
        raise wrong("ROTATION", "must be 0, 90, 180 or 270")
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
    return display
