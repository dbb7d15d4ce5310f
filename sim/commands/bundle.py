"""Write the game's files as a zip, to unpack and drag onto a board's drive."""

from __future__ import annotations

import argparse

from sim.commands import output_file, writing
from sim.ship.boards import BOARDS
from sim.ship.bytecode import CIRCUITPYTHON
from sim.ship.files import drive_files
from sim.ship.install.archive import zipped
from sim.ship.install.manifest import with_manifest


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.zip", type=output_file(".zip"), help="the zip to write")
    add("--source", action="store_true", help="pack plain .py files instead of compiled ones")
    add("--board", metavar="ID", choices=BOARDS, help="pack only the art that this board needs")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    size = BOARDS[options.board].size if options.board else None
    files = with_manifest(drive_files(None if options.source else CIRCUITPYTHON, True, size))
    with writing(options.file):
        options.file.write_bytes(zipped(files))
    print(f"Wrote {len(files)} files to {options.file}.")
    print("Unpack it and copy its contents to the CIRCUITPY drive, code.py last.")
    print("That replaces the drive's code.py and boot.py, so keep a copy of yours.")
