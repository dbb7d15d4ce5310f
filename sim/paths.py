"""Where the device's files are, in a checkout and in an installed wheel."""

from __future__ import annotations

import runpy
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

_SIM = Path(__file__).parent
ENGINE = _SIM.parent / "engine"
DRIVE = _SIM / "_drive" if (_SIM / "_drive").is_dir() else _SIM.parent  # code.py, boot.py, lib/


@cache
def device_facts(module: str) -> dict[str, Any]:
    """The names in one of the device's data modules, so that a fact is stated only there."""
    return runpy.run_path(str(DRIVE / "lib" / module))


def library_folder(name: str) -> Path | None:
    """The folder that holds an installed Adafruit library, found without importing it."""
    spec = PathFinder.find_spec(name)
    if spec is None or spec.origin is None:
        return None
    origin = Path(spec.origin)
    return origin.parent.parent if origin.name == "__init__.py" else origin.parent
