"""The list on the drive that tells the game's files from the user's."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from sim.ship.files import drive_files

NAME = "cubematch-files.json"
_FORMAT = 1
GAME_FOLDERS = ("engine/", "lib/handheld/", "lib/screens/")
LIBRARIES = "lib/adafruit_"
PACKAGES = ("lib/adafruit_display_text", "lib/adafruit_displayio_layout")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    """In the order of writing: code.py comes last, so that the board starts a complete game."""
    hashes = {name: digest(content) for name, content in files.items()}
    text = json.dumps({"format": _FORMAT, "files": hashes}, indent=0, sort_keys=True)
    others = {name: content for name, content in files.items() if name != "code.py"}
    return others | {NAME: f"{text}\n".encode(), "code.py": files["code.py"]}


def read_claims(path: Path) -> dict[str, str]:
    """Hashes by lower-case path, its own included. A manifest that is damaged claims nothing."""
    try:
        content = path.read_bytes()
        manifest = json.loads(content)
        if manifest["format"] != _FORMAT:
            return {}
        claims = {name.lower(): value for name, value in manifest["files"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
    # Anyone can write a manifest, so it has no say where the user's own work lives, and that
    # includes code.py and boot.py.
    modules = {name[:-3] for name in drive_files(None, drivers=True) if name.startswith("lib/")}
    modules.add("lib/adafruit_display_text/label")  # earlier versions installed it
    libraries = {module + suffix for module in modules for suffix in (".py", ".mpy")}
    return {
        name: value
        for name, value in claims.items()
        if name.startswith(GAME_FOLDERS) or name in libraries
    } | {NAME: digest(content)}
