"""The game's levels behind the bot interface, and bots from users' files."""

from __future__ import annotations

import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from engine.computer import Computer
from engine.cubes import FACES, NONE
from engine.rng import SEED_LIMIT
from engine.table import LEVELS
from sim.errors import UserError
from sim.thinking import decide

CUBES = tuple(tuple(FACES[first : first + 6]) for first in range(0, len(FACES), 6))

Side = Sequence[int | None]


class Bot(Protocol):
    def start(self, side: Side, cards: Sequence[int], seed: int) -> None: ...

    def move(self, side: Side, cube: int, locked: int | None) -> tuple[int, int]: ...


def _packed(side: Side) -> bytearray:
    return bytearray(NONE if symbol is None else symbol for symbol in side)


class _ComputerBot:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer

    def start(self, side: Side, cards: Sequence[int], seed: int) -> None:
        self._computer.start(_packed(side), cards[0], cards[1], seed % SEED_LIMIT)

    def move(self, side: Side, cube: int, locked: int | None) -> tuple[int, int]:
        self._computer.note_turn(_packed(side), cube, NONE if locked is None else locked)
        move = decide(self._computer.think)
        self._computer.note_own_push(move)
        return divmod(move, 6)


def bot(level: str) -> Bot:
    """A new bot that plays one of the game's levels, with the code that runs on the device."""
    if level not in LEVELS:
        raise ValueError(f"there is no level '{level}'; the levels are {', '.join(LEVELS)}")
    return _ComputerBot(Computer(LEVELS.index(level)))


@dataclass(frozen=True)
class Entrant:
    name: str
    make: Callable[[], Bot]


@contextmanager
def blaming(name: str, doing: str) -> Iterator[None]:
    """Turn a bot's exception into a message that says where it came from."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        file = Path(name.rpartition(":")[0]).name
        own = [frame for frame in frames if Path(frame.filename).name == file]
        where = f" at line {own[-1].lineno}" if own else ""
        raise UserError(f"{name} raised {type(error).__name__}{where} {doing}: {error}") from None


def find_bot(name: str) -> Entrant:
    if name in LEVELS:
        return Entrant(name, lambda: bot(name))
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise UserError(f"'{name}' is no bot. Name a level ({', '.join(LEVELS)}) or FILE.py:CLASS.")
    path = Path(file).expanduser()
    if not path.is_file():
        raise UserError(f"the bot file {file} does not exist")
    spec = importlib.util.spec_from_file_location(f"_bot_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # for the bot's own helper files
    with blaming(name, "while loading"):
        spec.loader.exec_module(module)
    make = getattr(module, class_name, None)
    if not callable(make):
        raise UserError(f"{file} has no class named '{class_name}'")
    return Entrant(name, make)
