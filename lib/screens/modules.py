"""The one owner of memory: it says which modules stay, and it alone loads and unloads them.

What a turn needs always stays, so that it never waits for the drive. Beside it there is room for
one scene and for the groups of modules that `_KEEPS` gives it. The firmware collects after every
import, so even the smallest module takes 15 ms to load.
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
_ROUND = (
    "engine.lines screens.seats screens.session screens.card screens.grid screens.desk "
    "screens.hand screens.acting screens.helping screens.choosing screens.scenes.play"
)
_LAYOUT = (
    "adafruit_displayio_layout adafruit_displayio_layout.layouts "
    "adafruit_displayio_layout.layouts.grid_layout screens.page"
)
_WRAPPING = "adafruit_display_text screens.paragraph"
_COMPUTER = "engine.weights engine.memory engine.threats engine.opponent"
_EXPERT = "engine.expert"
_OTHER_LEVELS = "engine.computer"
_BETWEEN_TURNS = "screens.scenes.pause screens.scenes.curtain"
_MENU = "screens.menu"
_SEATING = "screens.seating"
_NEW_GAME = "screens.ladder screens.scenes.new_game"
_LANGUAGE = "screens.preferences"
_PRACTICE = "engine.puzzles screens.practice"
_REVIEW = "engine.review"
_LINK = (
    "handheld.uart engine.link engine.link.frames engine.link.channel engine.link.game "
    "screens.cable"
)
_START_UP = (
    "handheld.startup handheld.boards handheld.chips handheld.description handheld.displays "
    "handheld.settings engine.restore"
)

# What each scene needs, and then what is fetched while it waits, as the next one will need it.
_ANY_OTHER = (_MENU, _LAYOUT, _WRAPPING)
_IN_LOBBY = (_MENU, _LAYOUT, _SEATING, _NEW_GAME)
_IN_PAUSE = (_MENU, _BETWEEN_TURNS, _LAYOUT, _LANGUAGE)
_IN_PLAY = (_MENU, _BETWEEN_TURNS)
_IN_PRACTICE = (_MENU, _ROUND, _PRACTICE, _BETWEEN_TURNS)
_KEEPS = {
    "boot": (),
    "welcome": (_MENU, _LAYOUT, _LANGUAGE, _ROUND, _PRACTICE),
    "title": _IN_LOBBY,
    "new_game": _IN_LOBBY,
    "players": _IN_LOBBY,
    "resume": (_MENU, _SEATING),
    "pause": _IN_PAUSE,
    "settings": _IN_PAUSE,
    "rules": (_MENU, _BETWEEN_TURNS, _WRAPPING),
    "play": _IN_PLAY,
    "curtain": _IN_PLAY,
    "reveal": (_REVIEW,),
    "review": (_REVIEW,),
    "winner": (_MENU,),
    "puzzles": _IN_PRACTICE,
    "puzzle": _IN_PRACTICE,
    "tutorial": _IN_PRACTICE,
    "link_choose": (_MENU, _LAYOUT, _SEATING),
    "offer": (_MENU,),
    "link_wait": (_WRAPPING,),
    "link_end": (_WRAPPING,),
}

_scene = ""  # its module, unless that is in a group
_held: tuple[str, ...] = ()
_ahead: list[str] | None = None  # the next to be loaded is the last


def enter(scene: str) -> Any:
    """Make room for a scene, and return its module."""
    global _scene
    name = "screens.scenes." + scene
    _forget(_scene)
    _hold(_KEEPS.get(scene, _ANY_OTHER))
    _scene = "" if name + " " in " ".join(_held + (_ROUND, "")) else name
    return _load(name)


def load_ahead() -> None:
    """One module a call, so that no press waits long."""
    global _ahead
    if _ahead is None:
        _ahead = " ".join(_held + (_ROUND,)).split()
        _ahead.reverse()
    while _ahead:
        name = _ahead.pop()
        if name not in sys.modules:
            try:
                _load(name)
            except MemoryError:  # it is not needed yet, and may fit once this scene has gone
                _ahead.clear()
            return


def opponent(table: Table, expert: bool) -> Any:
    """Whoever keeps it must let go of it when the scene ends."""
    _hold((_COMPUTER, _EXPERT if expert else _OTHER_LEVELS))  # the heap is at its fullest now
    gc.collect()  # the new code then fills the holes that the old one leaves
    computer = _load(_EXPERT).Expert() if expert else _load(_OTHER_LEVELS).Computer(table.level)
    return _load("engine.opponent").Opponent(table, computer)


def wrapping() -> Any:
    """For a scene that seldom shows a paragraph."""
    _hold(_held + (_WRAPPING,))
    return _load("screens.paragraph")


def link() -> Any:
    return _load("screens.cable")


def drop_game() -> None:
    """What the game itself holds on to, whichever scene shows."""
    _forget(_LINK)
    _forget(_PRACTICE)


def drop_start_up() -> None:
    _forget(" ".join([name for name in sys.modules if name.startswith("handheld.boards.")]))
    _forget(_START_UP)


def _hold(groups: tuple[str, ...]) -> None:
    global _held, _ahead
    for group in _held:
        if group not in groups and group is not _PRACTICE and group is not _ROUND:
            _forget(group)
    _held = groups
    _ahead = None


def _load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def _forget(group: str) -> None:
    for name in group.split():
        if name in sys.modules:
            del sys.modules[name]
            dot = name.rfind(".")
            if dot > 0 and name[:dot] in sys.modules:
                delattr(sys.modules[name[:dot]], name[dot + 1 :])
