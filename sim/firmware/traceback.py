"""Stands in for `traceback`."""

from __future__ import annotations

from sim.firmware import chip


def print_exception(exc: type[BaseException], value: BaseException) -> None:
    chip.errors.append(value)
