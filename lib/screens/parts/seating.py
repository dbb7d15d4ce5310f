"""Starts, resumes and puts away games. Those that lead into one return its first scene."""

from __future__ import annotations

import os

from engine.game import Game
from engine.table import Table
from handheld import unload
from screens.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App


def fresh_seed() -> int:
    noise = os.urandom(4)
    return noise[0] | noise[1] << 8 | noise[2] << 16 | (noise[3] & 31) << 24


def start(app: App, kind: int, level: int) -> str:
    """A new game takes the place of the saved one."""
    leave(app)
    app.keeper.begin(Table(Game(kind, fresh_seed()), level))
    return _sit_down(app)


def link(app: App) -> str:
    """A linked game is never saved, so the saved one stays as it is."""
    from screens.cable import Cable

    app.cable = Cable(app)
    return "link_wait"


def resume(app: App) -> str:
    from engine.restore import unpack_table

    app.keeper.table = unpack_table(app.keeper.parked)
    return _sit_down(app)


def _sit_down(app: App) -> str:
    assert app.keeper.table
    app.keeper.parked = b""
    app.session = Session(app.keeper.table, app.keeper.note_move)
    return app.session.next_scene()


def leave(app: App) -> None:
    """Put the game away, and free the heap that it, the computer and the link took."""
    app.keeper.parked = app.keeper.packed_game()
    app.keeper.table = None
    # Not `del`: MicroPython would keep the deleted attribute's value alive.
    app.session = None  # type: ignore[assignment]
    if app.cable:
        app.cable.close()
        app.cable = None
    unload("screens.cable", "engine.link.", "handheld.uart")
    unload("engine.computer", "engine.memory", "engine.threats", "engine.weights")
