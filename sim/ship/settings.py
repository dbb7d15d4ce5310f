"""Reads a settings.toml as strictly as a board does."""

from __future__ import annotations

import difflib
import re
import sys
from pathlib import Path

from sim.errors import UserError
from sim.paths import DRIVE, device_facts
from sim.ship.boards import BUTTONS

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Settings = dict[str, int | str]

LANGUAGES = sorted(path.stem for path in (DRIVE / "lib/screens/languages").glob("[!.]*.txt"))
_PANEL = ("DISPLAY", "WIDTH", "HEIGHT", "ROTATION", "COLSTART", "ROWSTART", "BGR", "INVERT")
_PINS = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT", "SPEAKER", "LINK_TX", "LINK_RX")
KNOWN = tuple(f"CUBEMATCH_{name.upper()}" for name in _PANEL + _PINS + BUTTONS + ("LANGUAGE",))


def read_settings(path: Path) -> Settings:
    try:
        text = path.read_text(encoding="utf-8")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8 without a BOM") from None
    if text.startswith("\ufeff"):
        raise UserError(f"{path} starts with a BOM, which a board misreads; save it without one")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        line = text.splitlines()[int(place[1]) - 1 if place else -1].strip()
        raise UserError(f"{path}: {error}: {line}. Text needs double quotes.") from None
    settings = {key: value for key, value in table.items() if key.upper().startswith("CUBEMATCH")}
    for key, value in settings.items():
        if key not in KNOWN:
            near = difflib.get_close_matches(key.upper(), KNOWN, 1, 0)[0]
            raise UserError(f"{path}: there is no setting {key}; did you mean {near}?")
        if type(value) is not int and not re.search(rf'^\s*{key}\s*=\s*"', text, re.M):
            raise UserError(f"{path}: {key} must be a whole number or text in double quotes")
    if str(settings.get("CUBEMATCH_LANGUAGE", "en")).lower() not in LANGUAGES:
        raise UserError(f"{path}: CUBEMATCH_LANGUAGE must be one of {', '.join(LANGUAGES)}")
    return settings


def _number(settings: Settings, name: str) -> int:
    """0 for what is missing or wrong: the game itself names that."""
    text = str(settings.get(f"CUBEMATCH_{name}", "")).strip()
    return int(text) if text.isdecimal() else 0


def size_of(settings: Settings) -> tuple[int, int] | None:
    """Of a home-made handheld's display, if the settings give it."""
    size = (_number(settings, "WIDTH"), _number(settings, "HEIGHT"))
    return size if all(size) else None


def memory_of(settings: Settings) -> tuple[int, int]:
    """Of the display's chip."""
    width, height = size_of(settings) or (320, 480)
    if _number(settings, "ROTATION") % 180:
        width, height = height, width
    chip = str(settings.get("CUBEMATCH_DISPLAY", "")).strip().upper()
    colstart, rowstart = _number(settings, "COLSTART"), _number(settings, "ROWSTART")
    find = device_facts("handheld/chips.py")["memory_of"]
    return find(chip, colstart + width, rowstart + height, colstart) or (320, 480)


def wiring_of(settings: Settings) -> dict[str, str]:
    """The pin that each button of a home-made handheld is soldered to."""
    keys = {button: f"CUBEMATCH_{button.upper()}" for button in BUTTONS}
    return {b: str(settings[key]).strip().upper() for b, key in keys.items() if key in settings}
