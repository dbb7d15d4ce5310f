"""The files that go onto a board's drive."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from sim.errors import UserError
from sim.paths import DRIVE, ENGINE, library_folder
from sim.ship.art.build import LAYOUTS, art_files, layout_for
from sim.ship.bytecode import compiled

BUILT_IN_BOARDS = tuple(
    sorted(path.stem for path in (DRIVE / "lib" / "handheld" / "boards").glob("[!_]*.py"))
)
SETTINGS_TEMPLATE = """\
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

_LIBRARIES = (
    "adafruit_display_text/__init__.py",
    "adafruit_displayio_layout/__init__.py",
    "adafruit_displayio_layout/layouts/__init__.py",
    "adafruit_displayio_layout/layouts/grid_layout.py",
)
_DRIVERS = ("adafruit_ili9341.py", "adafruit_st7735r.py", "adafruit_st7789.py")


def _sources(drivers: bool) -> Iterator[tuple[str, Path]]:
    for name in _LIBRARIES + (_DRIVERS if drivers else ()):
        package = name.partition("/")[0].removesuffix(".py")
        folder = library_folder(package)
        if folder is None:
            raise UserError(f"the library {package} is missing; install cubematch again")
        yield f"lib/{name}", folder / name
    for folder in (ENGINE, DRIVE / "lib" / "handheld", DRIVE / "lib" / "screens"):
        root = ENGINE.parent if folder == ENGINE else DRIVE
        for path in sorted(folder.rglob("[!.]*")):
            if path.suffix in (".py", ".txt"):
                yield path.relative_to(root).as_posix(), path


def drive_files(
    interpreter: bytes | None, drivers: bool, size: tuple[int, int] | None = None
) -> dict[str, bytes]:
    """By path on the drive, code.py last. Modules are compiled for `interpreter`, if one is given.

    `drivers` adds the display drivers, which only home-made handhelds need. The art is for a
    display of that `size`, or else for any.
    """
    files = {}
    for name, path in _sources(drivers):
        if interpreter and name.endswith(".py"):
            files[name[:-2] + "mpy"] = compiled(name, path.read_bytes(), interpreter)
        else:
            files[name] = path.read_bytes()
    for name, content in art_files([layout_for(size)] if size else LAYOUTS).items():
        files[f"lib/screens/art/{name}"] = content
    return files | {name: (DRIVE / name).read_bytes() for name in ("boot.py", "code.py")}
