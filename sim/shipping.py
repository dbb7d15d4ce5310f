"""The files that go onto a board's drive."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sim.bytecode import compiled
from sim.errors import UserError
from sim.paths import DRIVE, ENGINE, library_folder
from sim.shrink import shrink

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
    "adafruit_display_text/label.py",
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
            if path.suffix in (".py", ".bin", ".txt"):
                yield path.relative_to(root).as_posix(), path


@cache
def _shrunk(sources: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    """Adafruit's modules stay as they are: the user's other programs may import them."""
    paths = {
        path.removeprefix("lib/")
        .removesuffix(".py")
        .removesuffix("/__init__")
        .replace("/", "."): path
        for path, _ in sources
        if not path.startswith("lib/adafruit_")
    }
    files = dict(sources)
    try:
        small = shrink({module: files[path] for module, path in paths.items()})
    except SyntaxError as error:
        raise UserError(
            f"cannot compile {error.filename}, line {error.lineno}: {error.msg}"
        ) from None
    return files | {path: small[module] for module, path in paths.items()}


def drive_files(interpreter: bytes | None, drivers: bool) -> dict[str, bytes]:
    """By path on the drive, code.py last. Modules are compiled for `interpreter`, if one is given.

    `drivers` adds the display drivers, which only home-made handhelds need.
    """
    files = {name: path.read_bytes() for name, path in _sources(drivers)}
    if interpreter:
        sources = {name: files.pop(name) for name in list(files) if name.endswith(".py")}
        for name, source in _shrunk(tuple(sources.items())).items():
            files[name[:-2] + "mpy"] = compiled(name, source, interpreter)
    return files | {name: (DRIVE / name).read_bytes() for name in ("boot.py", "code.py")}
