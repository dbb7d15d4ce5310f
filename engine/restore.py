"""Reads what `save` and `journal` wrote. It is in memory only while something is being loaded."""

from __future__ import annotations

import struct

from micropython import const

from engine import checksum
from engine.cubes import CELLS, NONE, SYMBOLS
from engine.game import Game
from engine.journal import MAGIC, VERSION, WINDOW
from engine.rng import SEED_LIMIT
from engine.save import GAME_FORMAT, GAME_SIZE, PROFILE_FORMAT, Profile
from engine.table import LEVELS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.journal import Journal

_PROFILE_SIZE = const(25)
_MEMORY_SIZE = const(170)


class NewerSave(Exception):
    """The memory holds a sound save that a later version of the game wrote."""


def load(journal: Journal) -> tuple[Profile, Table | None]:
    """The newest sound snapshot with the moves that follow it, or a blank profile."""
    data = bytes(journal.nvm[: min(len(journal.nvm), WINDOW)])
    journal.end = len(data.rstrip(b"\xff"))
    start = data.rfind(MAGIC)
    while start >= 0:
        body = start + len(MAGIC) + 3
        end = body + int.from_bytes(data[body - 2 : body], "little") + 2
        if end <= len(data) and checksum.of(data, start, end) == 0:
            if data[body - 3] > VERSION:
                raise NewerSave
            try:
                profile = _unpack_profile(data[body : min(body + _PROFILE_SIZE, end - 2)])
                table = unpack_table(data[body + _PROFILE_SIZE : end - 2])
                _replay(journal, data, end, table)
                return profile, table
            except ValueError:
                pass
        start = data.rfind(MAGIC, 0, start)
    return Profile(), None


def _replay(journal: Journal, data: bytes, at: int, table: Table | None) -> None:
    chain = data[at - 2] << 8 | data[at - 1]
    while table and at < journal.end and at + 3 <= len(data):
        following = checksum.add(chain, data[at])
        if following != data[at + 1] << 8 | data[at + 2]:
            break
        table.play(data[at])
        chain = following
        at += 3
    # Past a torn or damaged record nothing can be chained on, so a snapshot has to come next.
    if at >= journal.end:
        journal.end = at
        journal.chain = chain


def _unpack_profile(data: bytes) -> Profile:
    _require(len(data) == _PROFILE_SIZE)
    fields = struct.unpack(PROFILE_FORMAT, data)
    profile = Profile()
    profile.language = str(fields[0].rstrip(b"\0"), "utf-8")
    profile.volume = fields[1]
    profile.muted = bool(fields[2])
    profile.welcomed = bool(fields[3])
    profile.record = list(fields[4:])
    _require(1 <= profile.volume <= 3)
    return profile


def unpack_game(data: bytes) -> Game:
    """Raises ValueError for anything that no game could have left."""
    _require(len(data) == GAME_SIZE)
    seed, kind, number, until_offer, first, second, turn, hand, locked = struct.unpack(
        GAME_FORMAT, data[:12]
    )
    poses = data[12:37]
    cards = data[37:]
    cubes = [pose // 6 for pose in poses + bytes((hand,)) if pose != NONE]
    _require(sorted(cubes) == list(range(CELLS)) and len(set(cards)) == 4 and max(cards) < SYMBOLS)
    _require(kind < 2 and turn < 2 and until_offer <= 60 and max(first, second) <= 6)
    _require((locked == NONE or locked < CELLS) and seed < SEED_LIMIT)
    game = Game(kind, seed, number)
    game.until_offer = until_offer
    game.scores[:] = bytes((first, second))
    now = game.round
    now.poses[:] = poses
    now.cards[:] = cards
    now.begin(turn)
    now.hand = hand
    now.locked = locked
    if locked != NONE:
        _require(now.sides[turn][locked] != NONE)
        now.find_match()
    return game


def unpack_table(data: bytes) -> Table | None:
    if not data:
        return None
    game = unpack_game(data[:GAME_SIZE])
    _require(len(data) > GAME_SIZE and (data[GAME_SIZE] < len(LEVELS) or data[GAME_SIZE] == NONE))
    table = Table(game, data[GAME_SIZE])
    computer = table._computer
    if computer and game.round.hand != NONE:
        rest = data[GAME_SIZE + 1 :]
        _require(len(rest) == _MEMORY_SIZE and max(rest[104:154]) < 8)
        table._start_computer()
        memory = computer.memory
        for index, cubes in enumerate(struct.unpack("<26I", rest[:104])):
            memory.cubes[index] = cubes & 0x1FFFFFF
        at = 104
        for part in (memory.filled_by, memory.ages, memory.played, memory.turns):
            part[:] = rest[at : at + len(part)]
            at += len(part)
        view = table.views[1]
        if view.hand != NONE:
            computer.take_up(view.side, view.hand // 6, view.locked)
    return table


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("not a saved game")
