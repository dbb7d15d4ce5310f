"""Turns settings and a game into sections. `restore` reads them; docs/saves.md has the format."""

from __future__ import annotations

import struct

from micropython import const

from engine.packing import pack_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table import Table

# The sections' tags. A section never changes its shape: what is new gets a new one.
LANGUAGE = const(76)  # L
SETTINGS = const(83)  # S
RECORD = const(82)  # R
GAME = const(71)  # G
HELPS = const(72)  # H


class Profile:
    """What outlasts a game."""

    def __init__(self) -> None:
        self.language = ""  # none chosen yet
        self.volume = 2
        self.muted = False
        self.welcomed = False  # the tutorial has been offered
        self.line_help = True
        self.fast = False
        self.record = [0] * 8  # for each level, games won and games lost
        self.unknown = b""  # a later version's sections, kept as they are


def _section(tag: int, content: bytes) -> bytes:
    return struct.pack("<BH", tag, len(content)) + content


def pack(profile: Profile, table: Table | None) -> bytes:
    data = _section(LANGUAGE, profile.language.encode())
    data += _section(SETTINGS, bytes((profile.volume, profile.muted, profile.welcomed)))
    data += _section(RECORD, struct.pack("<8H", *profile.record))
    data += _section(HELPS, bytes((profile.line_help, profile.fast)))
    if table:
        record = table.record
        moves = bytes(record.moves[: record.length])
        data += _section(GAME, pack_game(record.start) + bytes((table.level,)) + moves)
    return data + profile.unknown
