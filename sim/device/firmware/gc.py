"""Stands in for `gc`."""


def collect() -> None:
    """CPython frees as it goes, and a full collection would only slow the simulator."""
