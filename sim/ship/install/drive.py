"""Finds the board's drive, and names on it."""

from __future__ import annotations

import os
import re
from pathlib import Path

import psutil

from sim.errors import UserError


def child(folder: Path, name: str) -> Path:
    """The entry with this lower-case name as the drive spells it, since FAT ignores case."""
    return next((path for path in folder.iterdir() if path.name.lower() == name), folder / name)


def _is_board(mount: Path, filesystem: str) -> bool:
    if mount.name.upper().startswith("CIRCUITPY"):
        return True
    # Windows mounts by letter, and a drive can be renamed. Only FAT is probed: a share can hang.
    is_fat = re.search("fat|msdos|lifs", filesystem.lower()) is not None
    return is_fat and os.path.isfile(mount / "boot_out.txt")


def find_drive() -> Path:
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    drives = sorted(mount for mount, filesystem in mounts.items() if _is_board(mount, filesystem))
    if not drives:
        raise UserError(
            "no CircuitPython drive found. Connect the board with a data cable, switch it on and "
            "mount its drive, or name the drive: cubematch install DRIVE"
        )
    if len(drives) > 1:
        raise UserError(
            f"several CircuitPython drives found ({', '.join(map(str, drives))}). "
            "Name one: cubematch install DRIVE"
        )
    return drives[0]
