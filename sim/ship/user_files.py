"""Reads a small file that a user has named."""

from __future__ import annotations

from pathlib import Path

from sim.errors import UserError


def read_at_most(path: Path, limit: int, if_larger: str) -> bytes:
    """Never reads further than the limit, as the file may be huge or endless."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > limit:
        raise UserError(f"{path} {if_larger}")
    return content
