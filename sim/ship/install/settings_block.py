"""Takes the installer's lines out of settings.toml again."""

from __future__ import annotations

import re

_BLOCK = re.compile(
    rb"(?:^|(?<=\A\xef\xbb\xbf))# Cube Match: begin\r?\n(.*?)^# Cube Match: end(?:\r?\n|\Z)",
    re.M | re.S,
)
_HANDHELD = re.compile(rb'CUBEMATCH_HANDHELD *= *"[^"]*"')
# Version 1.0.0 appended these lines, with no markers around them.
_UNMARKED = b"""\
# Cube Match on a home-made handheld: remove each "# " and name your own display and pins.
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


def _unless_edited(block: re.Match[bytes]) -> bytes:
    lines = [line.strip() for line in block[1].splitlines()]
    active = [line for line in lines if line and not line.startswith(b"#")]
    return b"" if len(active) < 2 and all(map(_HANDHELD.fullmatch, active)) else block[0]


def without_block(content: bytes) -> bytes:
    """A block that the user has filled in stays."""
    unmarked = rb"\r?\n".join(map(re.escape, _UNMARKED.splitlines()))
    content = _BLOCK.sub(_unless_edited, content)
    return re.sub(rb"(?m)^" + unmarked + rb"(?:\r?\n|\Z)", b"", content)


def mentions_game(content: bytes) -> bool:
    return b"CUBEMATCH_" in content or b"# Cube Match" in content
