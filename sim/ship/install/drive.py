"""Finds the board's drive, and names on it."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

import psutil

from sim.errors import UserError

# ChromeOS shows all that it shares with Linux through one mount.
_CHROMEOS = Path("/mnt/chromeos")
_WSL = Path("/mnt")


def is_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def is_folder(path: Path) -> bool:
    # A link could lead off the drive, so none is followed.
    return path.is_dir() and not path.is_symlink()


def leaves(folder: Path) -> list[Path]:
    """Every file, link and empty folder below this one."""
    found = []
    for path in sorted(folder.iterdir()):
        found += (is_folder(path) and leaves(path)) or [path]
    return found


def child(folder: Path, name: str) -> Path:
    """The entry with this lower-case name as the drive spells it, since FAT ignores case."""
    return next((path for path in folder.iterdir() if path.name.lower() == name), folder / name)


def _is_board(mount: Path, filesystem: str) -> bool:
    if mount.name.upper().startswith("CIRCUITPY"):
        return True
    # Windows mounts by letter, and a drive can be renamed. Only FAT is probed: a share can hang.
    is_fat = re.search("fat|msdos|lifs", filesystem.lower()) is not None
    is_letter = mount.parent == _WSL and len(mount.name) == 1
    from_windows = filesystem == "drvfs" or (is_letter and filesystem in ("9p", "virtiofs"))
    return (is_fat or from_windows) and os.path.isfile(mount / "boot_out.txt")


def _how_to_mount() -> str:
    if os.path.isdir(_CHROMEOS):
        return 'choose "Share with Linux" for its drive in the Files app'
    if "microsoft" in platform.release().lower() and platform.system() == "Linux":
        return "mount its drive (for E: run `sudo mkdir -p /mnt/e; sudo mount -t drvfs E: /mnt/e`)"
    return "mount its drive"


def find_drive(command: str = "install") -> Path:
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    mounts |= dict.fromkeys(_CHROMEOS.glob("removable/*"), "fat")
    drives = sorted(mount for mount, filesystem in mounts.items() if _is_board(mount, filesystem))
    if not drives:
        raise UserError(
            "no CircuitPython drive found. Connect the board with a data cable, switch it on and "
            f"{_how_to_mount()}, or name the drive: cubematch {command} DRIVE"
        )
    if len(drives) > 1:
        raise UserError(
            f"several CircuitPython drives found ({', '.join(map(str, drives))}). "
            f"Name one: cubematch {command} DRIVE"
        )
    return drives[0]
