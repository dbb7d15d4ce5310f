"""A handheld as data: its board's file or a preset, under what settings.toml says.

The simulator and the installer read descriptions with this very file, so it imports no hardware.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")  # in their own order
_PREFIX = const("CUBEMATCH_")


class SetupError(Exception):
    """The board is unknown, or settings.toml is wrong. The message names the cause."""


def wrong(name: str, problem: str) -> SetupError:
    return SetupError("settings.toml: %s%s %s" % (_PREFIX, name, problem))


def parse(data: bytes, complain: Callable[[str], object]) -> dict[str, str]:
    """Our settings, without their prefix. `os.getenv` would read the file again for each, and
    firmware versions disagree about what it does with a slip."""
    found: dict[str, str] = {}
    section = False
    number = 0
    for raw in data.replace(b"\xef\xbb\xbf", b"").split(b"\n"):
        number += 1
        raw = raw.strip()
        section = section or raw.startswith(b"[")
        if not raw.startswith(_PREFIX.encode()):
            continue
        key, _, value = str(raw.split(b"#")[0], "utf-8").partition("=")
        key = key.strip()
        name = key[len(_PREFIX) :]
        value = value.strip()
        problem = ""
        if section:
            problem = "is below a [section] line, where it does not count: move it to the top"
        elif name in found:
            problem = "is given twice"
        else:
            found[name] = value.strip("\"' ")
            quoted = len(value) > 1 and value[0] == value[-1] == '"'
            if not (quoted or value.replace("_", "").isdigit() or value in ("true", "false")):
                problem = 'must be a whole number or text in straight double quotes, as in "GP2"'
        if problem:
            complain("line %d: %s %s" % (number, key, problem))
    return found


def describe(board_id: str, own: dict[str, str], read: Callable[[str], bytes]) -> dict[str, str]:
    """`read` gives a file of this package, or b"". A setting of "" takes one away."""
    base = b""
    if own.get("HANDHELD"):
        base = read("presets/%s.toml" % own["HANDHELD"].lower())
        if not base:
            raise wrong("HANDHELD", "is '%s', and there is no such preset" % own["HANDHELD"])
    elif not own.get("DISPLAY"):
        base = read("boards/%s.toml" % board_id)
    merged = parse(base, print)
    merged.update(own)
    return {name: merged[name] for name in merged if merged[name]}
