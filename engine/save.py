"""Turns settings and a game into bytes. `restore` reads them; docs/saves.md has the format."""

from __future__ import annotations

import struct

from micropython import const

from engine.cubes import NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.table import Table

PROFILE_FORMAT = "<6s3B8H"
GAME_FORMAT = "<I8B"
GAME_SIZE = const(41)  # those counters, the grid and the cards


class Profile:
    """What outlasts a game."""

    def __init__(self) -> None:
        self.language = ""  # none chosen yet
        self.volume = 2
        self.muted = False
        self.welcomed = False  # the tutorial has been offered
        self.record = [0] * 8  # for each level, games won and games lost


def pack_profile(profile: Profile) -> bytes:
    settings = (profile.language.encode(), profile.volume, profile.muted, profile.welcomed)
    return struct.pack(PROFILE_FORMAT, *(settings + tuple(profile.record)))


def pack_game(game: Game) -> bytes:
    now = game.round
    counters = struct.pack(
        GAME_FORMAT,
        game.seed,
        game.kind,
        game.number,
        game.until_offer,
        game.scores[0],
        game.scores[1],
        now.turn,
        now.hand,
        now.locked,
    )
    return counters + bytes(now.poses) + bytes(now.cards)


def pack_table(table: Table) -> bytes:
    data = pack_game(table._game) + bytes((table.level,))
    if table._computer and table._game.round.hand != NONE:
        memory = table._computer.memory
        for part in (memory.cubes, memory.filled_by, memory.ages, memory.played, memory.turns):
            data += bytes(part)
    return data
