"""Where the device's files are, in a checkout and in an installed wheel."""

from __future__ import annotations

from importlib.machinery import PathFinder
from pathlib import Path

_SIM = Path(__file__).parent
ENGINE = _SIM.parent / "engine"
DRIVE = _SIM / "_drive" if (_SIM / "_drive").is_dir() else _SIM.parent  # code.py, boot.py, lib/


def library_folder(name: str) -> Path | None:
    """The folder that holds an installed Adafruit library, found without importing it."""
    spec = PathFinder.find_spec(name)
    if spec is None or spec.origin is None:
        return None
    origin = Path(spec.origin)
    return origin.parent.parent if origin.name == "__init__.py" else origin.parent
