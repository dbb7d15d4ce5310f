"""A game as bytes, for saves and the link. docs/saves.md has the format."""

from __future__ import annotations

import struct

from micropython import const

from engine.cubes import CELLS, NONE, SYMBOLS
from engine.game import Game
from engine.profile import LEVELS
from engine.rng import SEED_LIMIT
from engine.save import GAME_SIZE, require
from engine.table import Table

_COUNTERS = const("<I8B")


def pack_game(game: Game) -> bytes:
    now = game.round
    counters = struct.pack(
        _COUNTERS,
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


def unpack_game(data: bytes) -> Game:
    """Raises ValueError for anything that no game could have left."""
    require(len(data) == GAME_SIZE)
    seed, kind, number, until_offer, first, second, turn, hand, locked = struct.unpack(
        _COUNTERS, data[:12]
    )
    poses = data[12:37]
    cards = data[37:]
    cubes = [pose // 6 for pose in poses + bytes((hand,)) if pose != NONE]
    require(sorted(cubes) == list(range(CELLS)) and len(set(cards)) == 4 and max(cards) < SYMBOLS)
    require(kind < 2 and turn < 2 and until_offer <= 60 and max(first, second) <= 6)
    require((locked == NONE or locked < CELLS) and seed < SEED_LIMIT)
    game = Game(kind, seed, number, False)
    game.until_offer = until_offer
    game.scores[:] = bytes((first, second))
    now = game.round
    now.poses[:] = poses
    now.cards[:] = cards
    now.begin(turn)
    now.hand = hand
    now.locked = locked
    if locked != NONE:
        require(now.sides[turn][locked] != NONE)
        now.find_match()
        require(hand != NONE or now.caller != NONE)
    return game


def pack_table(table: Table) -> bytes:
    record = table.record
    return pack_game(record.start) + bytes((table.level,)) + bytes(record.moves[: record.length])


def unpack_table(data: bytes) -> Table | None:
    """None unless a game could have left it."""
    try:
        require(len(data) > GAME_SIZE)
        level = data[GAME_SIZE]
        require(level < len(LEVELS) or level == NONE)
        table = Table(unpack_game(data[:GAME_SIZE]), level)
        for move in data[GAME_SIZE + 1 :]:
            table.record.play(move)
    except ValueError:
        return None
    table.update_views()
    return table
