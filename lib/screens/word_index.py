"""Indexes a language file. The installer does that, so a board needs this only for an edited one.

An index is each line's hint, then where each line starts and the file ends, in 16 bits each.
"""

from __future__ import annotations

from struct import pack

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO


def index(file: BinaryIO) -> bytes:
    hints = bytearray()
    starts = bytearray(2)
    end = 0
    for line in _lines(file):
        key = line[: line.find(b"=")].strip(b"\xef\xbb\xbf \t").lower()  # those three are a BOM
        hints.append(sum(key) & 255)
        end += len(line) + 1
        starts.extend(pack("<H", end))
    return bytes(hints + starts)


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """By chunks, as a board's own `readline` goes to the drive for every byte."""
    file.seek(0)
    rest = b""
    while file.tell() < 65000 and (chunk := file.read(256)):
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        yield from lines
    yield rest
