"""Reads a settings.toml with the device's own parser, and refuses every slip in it."""

from __future__ import annotations

import codecs
import difflib
import re
from pathlib import Path
from typing import NoReturn

from sim.errors import UserError
from sim.paths import DRIVE, device_facts
from sim.ship.boards import BUTTONS
from sim.ship.user_files import read_at_most

Settings = dict[str, int | str]  # by their whole names

PREFIX = "CUBEMATCH_"
LANGUAGES = sorted(path.stem for path in (DRIVE / "lib/screens/languages").glob("[!.]*.txt"))
FOR_ANY_BOARD = ("LANGUAGE", "LINK_TX", "LINK_RX", "CHECK", "AUTORELOAD")
_WIRING = (
    "HANDHELD DISPLAY CHIP WIDTH HEIGHT ROTATION COLSTART ROWSTART BGR INVERT BAUDRATE "
    "SCK MOSI CS DC RESET BACKLIGHT BUTTONS_TO STICK_X STICK_Y SHIFT_CLOCK SHIFT_DATA SHIFT_LATCH "
    "SPEAKER SPEAKER_ENABLE I2S_BCLK I2S_LRCLK I2S_DATA GAIN_LOW GAIN_PULL_UP"
)
KNOWN = tuple(PREFIX + name.upper() for name in (*_WIRING.split(), *BUTTONS, *FOR_ANY_BOARD))
_LARGEST = 64 * 1024


def read_settings(path: Path) -> Settings:
    content = read_at_most(
        path, _LARGEST, f"is no settings file: it has over {_LARGEST // 1024} KB"
    )
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in content:
        raise UserError(f"{path} is UTF-16, which the board cannot read; save it as UTF-8")

    def refuse(slip: str) -> NoReturn:
        raise UserError(f"{path}, {slip}")

    for number, raw in enumerate(content.removeprefix(codecs.BOM_UTF8).split(b"\n"), 1):
        line = raw.split(b"#")[0].decode(errors="replace").strip(" \t\r")
        key = re.split(r"[=:]", line)[0].strip(" \t")
        if "\r" in line and PREFIX in line:
            refuse(f"line {number}: the board needs lines that end in LF or CRLF")
        if key in KNOWN and "\ufffd" in line:
            refuse(f"line {number}: {key} holds a letter that is not UTF-8, perhaps a curly quote")
        if key in KNOWN and not line.removeprefix(key).lstrip().startswith("="):
            refuse(f"line {number}: {key} must be followed by = and its value")
        if key not in KNOWN and (likely := _likely(key)):
            refuse(f"line {number}: there is no setting {key!r}; did you mean {likely}?")
    found = device_facts("handheld/description.py")["parse"](content, refuse)
    return {PREFIX + name: value for name, value in found.items()}


def _likely(key: str) -> str:
    """The setting that a key is a slip for. Other programs' keys share the file, and have none."""
    letters = re.sub(r"[^A-Z0-9]", "", key.upper())
    if not difflib.get_close_matches(letters[:9], ["CUBEMATCH"], cutoff=0.75):
        return ""
    known = {name.replace("_", ""): name for name in KNOWN}
    return known[difflib.get_close_matches(letters, known, 1, 0)[0]]


def own_description(settings: Settings) -> dict[str, str]:
    return {key.removeprefix(PREFIX): str(value).strip() for key, value in settings.items()}


def as_file(settings: Settings) -> bytes:
    return "".join(f'{key} = "{value}"\n' for key, value in settings.items()).encode()
