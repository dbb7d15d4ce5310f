"""Stands in for `os`."""

from __future__ import annotations

from sim.device.firmware import chip


def urandom(size: int) -> bytes:
    return chip.noise(size)


def getenv(key: str, default: str | None = None) -> int | str | None:
    """Numbers come back as ints, as they do on CircuitPython 9."""
    return chip.settings.get(key, default)


def listdir(path: str) -> list[str]:
    return chip.list_folder(path)
