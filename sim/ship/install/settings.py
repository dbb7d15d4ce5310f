"""The lines that a home-made handheld needs in settings.toml."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path

from sim.errors import UserError

BEGIN, END = "# Cube Match: begin\n", "# Cube Match: end\n"
TEMPLATE = """\
# On a home-made handheld, remove each "# " below and name your own display and pins.
# CUBEMATCH_DISPLAY = "ST7789"
# CUBEMATCH_WIDTH = 320
# CUBEMATCH_HEIGHT = 240
# CUBEMATCH_ROTATION = 90
# CUBEMATCH_SCK = "GP18"
# CUBEMATCH_MOSI = "GP19"
# CUBEMATCH_CS = "GP17"
# CUBEMATCH_DC = "GP16"
# CUBEMATCH_RESET = "GP20"
# CUBEMATCH_UP = "GP2"
# CUBEMATCH_DOWN = "GP3"
# CUBEMATCH_LEFT = "GP4"
# CUBEMATCH_RIGHT = "GP5"
# CUBEMATCH_A = "GP6"
# CUBEMATCH_B = "GP7"
"""
BUTTONS_TEMPLATE = '# Remove each "# " below, and name the pins of your own buttons.\n' + "".join(
    f'# CUBEMATCH_{name} = "D{number}"\n'
    for number, name in enumerate(("RIGHT", "DOWN", "A", "B"), 9)
)


def check_plain(path: Path) -> None:
    if path.is_symlink() or path.is_dir():
        raise UserError(f"{path} is not a plain file; move it away and install again")


def rewritten(path: Path, lines: dict[str, str], template: str) -> bytes | None:
    """The file with those settings, and with the template unless it mentions a wiring already.

    They go at the top, since the firmware and the game read nothing below a [section] line.
    """
    present = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if present.startswith(codecs.BOM_UTF8) else b""
    content = present.removeprefix(mark)
    block = ""
    for key, value in lines.items():
        line = f'{key} = "{value}"'
        content, found = re.subn(
            rb"(?m)^[ \t]*%s[ \t]*=[^\r\n]*" % key.encode(), line.encode(), content
        )
        block += "" if found else line + "\n"
    top = re.split(rb"(?m)^[ \t]*\[", content)[0] + block.encode()
    if not re.search(rb"CUBEMATCH_(DISPLAY|HANDHELD|A\b)", top):
        block += template
    if block:
        line_end = b"\r\n" if b"\r\n" in content else b"\n"
        content = (BEGIN + block + END).encode().replace(b"\n", line_end) + content
    if mark + content == present:
        return None
    if path.exists() and not os.access(path, os.W_OK):
        raise UserError(f"{path} is read-only, and the game's settings have to go into it")
    return mark + content
