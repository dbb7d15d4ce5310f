"""Turns a profile and a game into sections. `restore` reads them; docs/saves.md has the format."""

from __future__ import annotations

import struct

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.profile import Profile

# The sections' tags. A section never changes its shape: what is new gets a new one.
LANGUAGE = const(76)  # L
SETTINGS = const(83)  # S
HABITS = const(72)  # H
PLAYER = const(80)  # P
GAME = const(71)  # G
SEATS = const(84)  # T

GAME_SIZE = const(41)  # of a game at one moment


def require(sound: object) -> None:
    if not sound:
        raise ValueError("not a saved game")


def _section(tag: int, content: bytes) -> bytes:
    return struct.pack("<BH", tag, len(content)) + content


def pack(profile: Profile, game: bytes) -> bytes:
    """`game` is a packed table, or empty."""
    data = _section(LANGUAGE, profile.language.encode())
    data += _section(SETTINGS, bytes((profile.volume, profile.muted, profile.welcomed)))
    data += _section(HABITS, bytes((profile.fast, profile.chosen, profile.theme)))
    for number, player in enumerate(profile.players):
        # A newcomer is all zeros. Leaving those out lets more snapshots fit between two erases.
        content = bytes((not player.line_help, player.gold, player.lesson)) + bytes(player.solved)
        content = (content + struct.pack("<16H", *player.record)).rstrip(b"\0")
        if content:
            data += _section(PLAYER, bytes((number,)) + content)
    if game:
        data += _section(GAME, game)
        data += _section(SEATS, bytes(profile.seats) + bytes((profile.head_start, profile.helped)))
    return data + profile.unknown
