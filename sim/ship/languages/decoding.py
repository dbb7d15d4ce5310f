"""A language file's bytes as text."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import chardet

from sim.ship.user_files import read_at_most

LARGEST_FILE = 200_000  # several times a whole language in UTF-32
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Windows' code pages, and the languages that use each. A word or two is too little to guess from.
_PAGES = {
    "cp1252": "br ca da de en es eu fi fo fr ga gl is it lb nb nl nn no pt sv",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1254": "tr",
    "cp1257": "et lt lv",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
}


def read_bytes(path: Path) -> bytes:
    too_large = f"is over {LARGEST_FILE // 1000} kB, too large for a language file"
    return read_at_most(path, LARGEST_FILE, too_large)


def decode(data: bytes, language: str) -> tuple[str, str]:
    """The text, and the code page if one had to be guessed."""
    if b"\0" in data:
        return _detected(data, data, _WIDE)[0], ""
    with suppress(UnicodeError):
        return data.decode(), ""
    pages = [page for page, users in _PAGES.items() if language in users.split()] or list(_PAGES)
    # Lines that are still English would only mislead the guess.
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())
    return _detected(data, sample, pages)


def _detected(data: bytes, sample: bytes, encodings: Sequence[str]) -> tuple[str, str]:
    guess = chardet.detect(sample, include_encodings=encodings, no_match_encoding=encodings[0])
    encoding = guess["encoding"] or encodings[0]
    return data.decode(encoding, "replace"), encoding
