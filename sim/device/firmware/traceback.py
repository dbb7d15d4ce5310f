"""Stands in for `traceback`."""

from sim.device.firmware import chip


def print_exception(exc: BaseException) -> None:
    chip.errors.append(exc)
