"""The one owner of memory: it says which modules stay, and it alone loads and unloads them.

What a turn needs always stays, so that it never waits for the drive. Beside it there is room for
one scene and for what `_KEEPS` gives it. The firmware collects after every import, so even the
smallest module takes 15 ms to load.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.table import Table

# A group is one string, as a string for each name would take three times the heap.
# Each is in the order of loading: a module comes after those that it imports.
_GAME = (
    "engine.rng engine.round engine.game engine.record engine.view engine.table engine.packing "
    "engine.lines screens.seats screens.session"
)
_ROUND = (
    "screens.card screens.grid screens.desk screens.hand screens.acting screens.helping "
    "screens.choosing"
)
_LAYOUT = (
    "adafruit_displayio_layout adafruit_displayio_layout.layouts "
    "adafruit_displayio_layout.layouts.grid_layout screens.page"
)
_WRAPPING = "adafruit_display_text screens.paragraph"
_COMPUTER = const("engine.weights engine.memory engine.threats engine.opponent")
_EXPERT = const("engine.manners engine.expert")
_OTHER_LEVELS = const("engine.computer")
_PACKING = const("engine.packing")
_MENU = "screens.menu"
_SEATING = "screens.seating"
_LADDER = const("screens.ladder")
_LANGUAGE = "screens.preferences"
_PRACTICE = "engine.puzzles screens.practice"
_REVIEW = const("engine.review")
_LINK = const(
    "handheld.uart engine.link engine.link.frames engine.link.channel engine.link.game "
    "screens.cable"
)
_START_UP = const(
    "handheld.startup handheld.boards handheld.chips handheld.description handheld.displays "
    "handheld.wired handheld.settings engine.restore"
)

_ALWAYS = (_GAME, _ROUND, "play")

# The groups that each scene needs, and then the groups and scenes that are fetched while it waits.
_ANY_OTHER = (_MENU, _LAYOUT, _WRAPPING)
_IN_LOBBY = (_MENU, _GAME, _SEATING, _LAYOUT, _LADDER, "new_game", "title", "players", "puzzles")
_IN_PAUSE = (_MENU, "pause", _LAYOUT, _LANGUAGE, "settings", "title", "rules")
_IN_PLAY = (_MENU, "pause", "curtain")
_AFTER_ROUND = (_REVIEW, "review")
_IN_PRACTICE = (_MENU, _GAME, _ROUND, _PRACTICE, "puzzle", "tutorial", "pause", "puzzles")
_KEEPS = {
    "boot": (),
    "welcome": (_MENU, _LAYOUT, _LANGUAGE, _GAME, _ROUND, _PRACTICE, "tutorial"),
    "title": _IN_LOBBY,
    "new_game": _IN_LOBBY,
    "players": _IN_LOBBY,
    "resume": (_MENU, _SEATING, "curtain"),
    "pause": _IN_PAUSE,
    "settings": _IN_PAUSE,
    "rules": (_MENU, "pause", _WRAPPING),
    "play": _IN_PLAY,
    "curtain": _IN_PLAY,
    "reveal": _AFTER_ROUND,
    "review": _AFTER_ROUND,
    "winner": (_MENU, "title"),
    "puzzles": _IN_PRACTICE,
    "puzzle": _IN_PRACTICE,
    "tutorial": _IN_PRACTICE,
    "link_choose": (_MENU, _LAYOUT, _SEATING, _WRAPPING, "link_wait"),
    "offer": (_MENU,),
    "link_wait": (_WRAPPING,),
    "link_end": (_WRAPPING,),
}

_held: tuple[str, ...] = ()
_ahead: list[str] | None = None  # the next to be loaded is the last


def enter(scene: str) -> Any:
    """Make room for a scene, and return its module."""
    _hold(_KEEPS.get(scene, _ANY_OTHER) + (scene,))
    return _load(_names(scene)[0])


def load_ahead(resuming: bool) -> bool:
    """One module a call, so that no press waits long. True when a saved game can be replayed.

    With one to resume, the game's code comes first, as Continue is then under the pointer.
    """
    global _ahead
    if _ahead is None:
        groups = _ALWAYS + _held if resuming else _held + _ALWAYS
        _ahead = [name for group in groups for name in _names(group)]
        _ahead.reverse()
    if resuming and "screens.scenes.play" in sys.modules:
        return True
    while _ahead:
        name = _ahead.pop()
        if name not in sys.modules:
            try:
                _load(name)
            except MemoryError:  # it is not needed yet, and may fit once this scene has gone
                _ahead.clear()
            break
    return False


def opponent(table: Table, expert: bool) -> Any:
    """Whoever keeps it must let go of it when the scene ends."""
    _hold((_COMPUTER, _EXPERT if expert else _OTHER_LEVELS))  # the heap is at its fullest now
    gc.collect()  # the new code then fills the holes that the old one leaves
    if expert:
        computer = _load("engine.expert").Expert()
    else:
        computer = _load(_OTHER_LEVELS).Computer(table.level)
    return _load("engine.opponent").Opponent(table, computer)


def wrapping() -> Any:
    """For a scene that must load without this library."""
    if _WRAPPING not in _held:
        _hold(_held + (_WRAPPING,))
    return _load("screens.paragraph")


def packing() -> Any:
    return _load(_PACKING)


def link() -> Any:
    return _load("screens.cable")


def drop_game() -> None:
    """What the game itself holds on to, whichever scene shows."""
    _forget(_LINK)
    _forget(_PRACTICE)


def drop_start_up() -> None:
    for name in [name for name in sys.modules if name.startswith("handheld.boards.")]:
        _forget(name)
    _forget(_START_UP)


def _hold(groups: tuple[str, ...]) -> None:
    global _held, _ahead
    for group in _held:
        if group not in groups and group not in _ALWAYS and group is not _PRACTICE:
            _forget(group)
    _held = groups
    _ahead = None


def _names(group: str) -> list[str]:
    """The modules of a group, or of a scene."""
    return group.split() if "." in group else ["screens.scenes." + group]


def _load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def _forget(group: str) -> None:
    for name in _names(group):
        if name in sys.modules:
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], module)
