"""Copy the game to a connected board, keeping your files in a backup folder."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from sim.errors import UserError
from sim.ship.boards import BOARDS
from sim.ship.bytecode import CIRCUITPYTHON
from sim.ship.files import BUILT_IN_BOARDS, drive_files
from sim.ship.install.copying import carry_out
from sim.ship.install.drive import child, find_drive
from sim.ship.install.firmware import NEWEST, read_firmware
from sim.ship.install.manifest import with_manifest
from sim.ship.install.plan import Plan, make_plan
from sim.ship.install.settings import missing_template
from sim.ship.install.space import check_room, check_writable


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", metavar="DRIVE", nargs="?", help="default: the one connected CircuitPython drive")
    add("--source", action="store_true", help="copy plain .py files instead of compiled ones")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    try:
        # The separator makes "E:" the drive's root, not the current folder on that drive.
        drive = Path(os.path.expanduser(options.drive) + os.sep) if options.drive else find_drive()
        _install(drive, options.source)
    except OSError as error:
        where = error.filename or "the drive"
        raise UserError(f"cannot read {where}: {error.strerror or error}") from None


def _install(drive: Path, source: bool) -> None:
    firmware = read_firmware(drive)
    print(f"{drive}: {firmware.board or 'unnamed board'}, CircuitPython {firmware.version}")
    home_made = firmware.board not in BUILT_IN_BOARDS
    size = None if home_made else BOARDS[str(firmware.board)].size
    files = drive_files(None if source else CIRCUITPYTHON, drivers=home_made, size=size)
    plan = make_plan(drive, with_manifest(files))
    settings = child(drive, "settings.toml")
    if home_made and (template := missing_template(settings)):
        plan.append[settings] = template
    if plan.changes_anything:
        _change(plan)
    else:
        print("Cube Match is up to date.")
    if home_made:
        print(
            "This board is not built in: settings.toml must describe its wiring (docs/boards.md)."
        )
    if plan.append:
        print("A template for that is now at the end of settings.toml.")
    if firmware.major > NEWEST and not source:
        print("If this firmware reports an incompatible .mpy file, install again with --source.")


def _change(plan: Plan) -> None:
    check_writable(plan.drive)
    check_room(plan)
    # Said first, so that the user knows where their files are even if the copy is cut short.
    if plan.move:
        print(f"Keeping these in {plan.backup}:")
        for path in plan.move:
            print(f"  {path.relative_to(plan.drive).as_posix()}")
    print("Copying; leave the board connected.", flush=True)
    carry_out(plan)
    print(f"Files written and verified: {len(plan.write)}. Eject the drive and reset the board.")
