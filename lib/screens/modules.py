"""The one owner of memory: it says which modules stay, and it alone loads and unloads them.

What a turn needs always stays, so that it never waits for the drive. Beside it there is room
for one scene and for one *guest*: the menus' libraries or the computer.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each is in the order of loading. A module comes after those that it imports.
_ROUND = (
    "screens.card",
    "screens.grid",
    "screens.desk",
    "screens.hand",
    "screens.acting",
    "engine.lines",
    "screens.helping",
    "screens.choosing",
    "screens.scenes.play",
    "screens.scenes.curtain",
    "screens.scenes.pause",
)
_MENUS = (
    "adafruit_display_text",
    "adafruit_displayio_layout",
    "adafruit_displayio_layout.layouts",
    "adafruit_displayio_layout.layouts.grid_layout",
    "screens.page",
)
_COMPUTER = (
    "engine.weights",
    "engine.memory",
    "engine.threats",
    "engine.computer",
    "engine.opponent",
)
# The heap is fullest in a turn against the computer, which needs none of these.
_IDLE_BESIDE_COMPUTER = (
    "screens.scenes.curtain",
    "screens.scenes.pause",
    "screens.menu",
    "screens.seating",
)
_LINK = (
    "handheld.uart",
    "engine.link",
    "engine.link.frames",
    "engine.link.channel",
    "engine.link.game",
    "screens.cable",
)
_START_UP = (
    "handheld.startup",
    "handheld.boards",
    "handheld.chips",
    "handheld.description",
    "handheld.displays",
    "handheld.settings",
    "engine.restore",
)
# What some scenes bring along. It leaves with them.
_PARTS = (
    "screens.ladder",
    "screens.practice",
    "screens.preferences",
    "engine.puzzles",
    "engine.review",
)
# A scene that is not named here has the menus as its guest.
_WITHOUT_MENUS = (
    "boot",
    "title",
    "play",
    "curtain",
    "pause",
    "reveal",
    "winner",
    "review",
    "puzzles",
    "puzzle",
    "tutorial",
)
# What is fetched while a scene waits for a press, as the next one will need it.
_AHEAD = {
    "welcome": _ROUND,
    "title": _MENUS + _ROUND,
    "new_game": _ROUND,
    "puzzles": _ROUND,
    "pause": _MENUS,
    "winner": _MENUS,
}

_guest: tuple[str, ...] = ()
_passing: list[str] = []  # the scene's module, and whatever else came with it
_ahead: tuple[str, ...] = ()


def enter(scene: str) -> Any:
    """Make room for a scene, and return its module."""
    global _ahead
    name = "screens.scenes." + scene
    _forget(_passing)
    _ahead = _AHEAD.get(scene, ())
    if scene not in _WITHOUT_MENUS:
        _invite(_MENUS)
    elif name not in _ROUND and not (_guest is _MENUS and _MENUS[0] in _ahead):
        _invite(())
    _passing.clear()
    if name not in _ROUND:
        _passing.append(name)
        _passing.extend(_PARTS)
    return _load(name)


def load_ahead() -> None:
    """One module a call, so that no press waits long."""
    global _ahead
    for name in _ahead:
        if name not in sys.modules:
            if name in _MENUS:
                _invite(_MENUS)
            _load(name)
            return
    _ahead = ()


def computer() -> Any:
    """Whoever keeps the opponent must let go of it when the scene ends."""
    _forget(_IDLE_BESIDE_COMPUTER)
    _invite(_COMPUTER)
    return _load("engine.opponent")


def link() -> Any:
    return _load("screens.cable")


def drop_link() -> None:
    _forget(_LINK)


def drop_start_up() -> None:
    _forget([name for name in sys.modules if name.startswith("handheld.boards.")])
    _forget(_START_UP)


def _invite(guest: tuple[str, ...]) -> None:
    global _guest
    if guest is not _guest:
        if _guest:
            _forget(_guest)
            gc.collect()  # now, so that the new code fills the holes that the old one leaves
        _guest = guest


def _load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def _forget(names: list[str] | tuple[str, ...]) -> None:
    for name in names:
        if name in sys.modules:
            del sys.modules[name]
            dot = name.rfind(".")
            if dot > 0 and name[:dot] in sys.modules:
                delattr(sys.modules[name[:dot]], name[dot + 1 :])
