"""Stands in for `os`."""

from sim.firmware import chip


def urandom(size: int) -> bytes:
    return chip.noise(size)
