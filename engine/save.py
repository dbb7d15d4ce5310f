"""Turns a profile and a game into sections. `restore` reads them; docs/saves.md has the format."""

from __future__ import annotations

import struct

from micropython import const

from engine.packing import pack_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.profile import Profile
    from engine.table import Table

# The sections' tags. A section never changes its shape: what is new gets a new one.
LANGUAGE = const(76)  # L
SETTINGS = const(83)  # S
HABITS = const(72)  # H
PLAYER = const(80)  # P
GAME = const(71)  # G
SEATS = const(84)  # T


def _section(tag: int, content: bytes) -> bytes:
    return struct.pack("<BH", tag, len(content)) + content


def pack(profile: Profile, table: Table | None) -> bytes:
    data = _section(LANGUAGE, profile.language.encode())
    data += _section(SETTINGS, bytes((profile.volume, profile.muted, profile.welcomed)))
    data += _section(HABITS, bytes((profile.fast, profile.chosen, profile.theme)))
    for number, player in enumerate(profile.players):
        # A newcomer is all zeros. Leaving those out lets more snapshots fit between two erases.
        content = bytes((not player.line_help, player.gold, player.lesson)) + bytes(player.solved)
        content = (content + struct.pack("<16H", *player.record)).rstrip(b"\0")
        if content:
            data += _section(PLAYER, bytes((number,)) + content)
    if table:
        record = table.record
        moves = bytes(record.moves[: record.length])
        data += _section(GAME, pack_game(record.start) + bytes((table.level,)) + moves)
        data += _section(SEATS, bytes(profile.seats) + bytes((profile.head_start, profile.helped)))
    return data + profile.unknown
