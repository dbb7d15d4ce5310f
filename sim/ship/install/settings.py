"""The lines that a home-made handheld needs in settings.toml."""

from __future__ import annotations

import codecs
import os
from pathlib import Path

from sim.errors import UserError
from sim.ship.files import SETTINGS_TEMPLATE


def missing_template(path: Path) -> bytes:
    """What to append: nothing once the file mentions the display, even in a comment."""
    if path.is_symlink() or path.is_dir():
        raise UserError(f"{path} is not a plain file; move it away and install again")
    present = path.read_bytes() if path.exists() else b""
    if present.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UserError(f"{path} is UTF-16, which the board cannot read; save it as UTF-8")
    if b"CUBEMATCH_DISPLAY" in present:
        return b""
    if path.exists() and not os.access(path, os.W_OK):
        raise UserError(f"{path} is read-only, and the wiring template has to go into it")
    unfinished_line = b"\n" if present and not present.endswith(b"\n") else b""
    line_end = b"\r\n" if b"\r\n" in present else b"\n"
    return (unfinished_line + SETTINGS_TEMPLATE.encode()).replace(b"\n", line_end)
