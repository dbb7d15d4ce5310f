"""Opens the board's own display, or one on an SPI bus."""

from __future__ import annotations

import board
import busio
import pwmio
from busdisplay import BusDisplay
from fourwire import FourWire
from micropython import const

from handheld.chips import DRIVERS, GC9107_START, memory_of, scan_order
from handheld.description import wrong
from handheld.panel import Panel

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

    from handheld.settings import Settings


def open_display(settings: Settings) -> tuple[BusDisplay, Panel | None, bool]:
    """The display, the quick way to it if that is known, and whether it can be dimmed."""
    name = "DISPLAY" if settings.text("DISPLAY") else "CHIP"
    chip = settings.text(name)
    if chip and chip not in DRIVERS:
        raise wrong(name, "is '%s', and must be one of %s" % (chip, ", ".join(sorted(DRIVERS))))
    colstart = settings.number("COLSTART", 0, 320, 0)
    rowstart = settings.number("ROWSTART", 0, 320, 0)
    scan = scan_order(chip, settings.number("BGR", 0, 1) if settings.text("BGR") else None)
    if name == "DISPLAY":
        backlight = settings.pin_if_any("BACKLIGHT")
        dimmable = backlight is not None and _has_pwm(backlight)
        display = _wired(settings, chip, scan, colstart, rowstart, backlight)
    else:
        display = board.DISPLAY  # type: ignore[attr-defined]
        if min(display.width, display.height) < 128 or not isinstance(display, BusDisplay):
            raise wrong("DISPLAY", "is needed: the board's own is too small, or of another kind")
        dimmable = _dims(display)
        if not settings.text("COLSTART") or (display.rotation and not chip):
            return display, None, dimmable
    columns, rows = display.width, display.height
    if display.rotation % 180:
        columns, rows = rows, columns
    memory = memory_of(chip, colstart + columns, rowstart + rows, colstart)
    if not memory and name == "DISPLAY":
        raise wrong("WIDTH", "and CUBEMATCH_HEIGHT, as rotated and offset, fit no display chip")
    return display, Panel(display, colstart, rowstart, scan, memory or (0, 0)), dimmable


def _has_pwm(pin: Pin) -> bool:
    """Without it the firmware can only switch the backlight on and off."""
    try:
        pwmio.PWMOut(pin).deinit()
    except (RuntimeError, ValueError):
        return False
    return True


def _dims(display: BusDisplay) -> bool:
    try:
        display.brightness = 1.0
    except RuntimeError:
        return False
    return True


def _wired(
    settings: Settings, chip: str, scan: int, colstart: int, rowstart: int, backlight: Pin | None
) -> BusDisplay:
    options: dict[str, Any] = {
        "width": settings.number("WIDTH", 128, 480),
        "height": settings.number("HEIGHT", 128, 480),
        "rotation": settings.number("ROTATION", 0, 270, 0),
        "colstart": colstart,
        "rowstart": rowstart,
        "backlight_pin": backlight,
    }
    if options["rotation"] % 90:
        raise wrong("ROTATION", "must be 0, 90, 180 or 270")
    clock, data, select = settings.pin("SCK"), settings.pin("MOSI"), settings.pin_if_any("CS")
    try:
        spi = busio.SPI(clock, data)
    except ValueError as error:
        raise wrong(
            "SCK", "and CUBEMATCH_MOSI are not the pins of one SPI bus: %s" % error
        ) from None
    mode = int(chip == "ST7789" and select is None)  # such a module needs the clock to rest high
    try:
        bus = FourWire(
            spi,
            command=settings.pin("DC"),
            chip_select=select,
            reset=settings.pin_if_any("RESET"),
            baudrate=settings.number("BAUDRATE", 100000, 80000000, 24000000),
            polarity=mode,
            phase=mode,
        )
    except ValueError as error:
        raise wrong("DC", "or another pin of the display cannot be used: %s" % error) from None
    display: BusDisplay
    if DRIVERS[chip]:
        try:
            driver = getattr(__import__("adafruit_" + DRIVERS[chip].lower()), DRIVERS[chip])
        except ImportError:
            raise wrong(
                "DISPLAY", "needs a driver that is missing: install the game again"
            ) from None
        display = driver(bus, **options)
    else:
        display = BusDisplay(bus, GC9107_START, **options)
    display.auto_refresh = False
    # Sent here, since not every driver takes them.
    if settings.text("BGR"):
        bus.send(0x36, bytes((scan,)))
    if settings.text("INVERT"):
        bus.send(0x20 + settings.number("INVERT", 0, 1), b"")
    return display
