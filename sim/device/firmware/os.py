"""Stands in for `os`."""

from __future__ import annotations

from sim.device.firmware import chip


def urandom(size: int) -> bytes:
    return chip.noise(size)


def listdir(path: str) -> list[str]:
    return chip.list_folder(path)
