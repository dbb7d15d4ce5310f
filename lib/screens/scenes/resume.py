"""Draws nothing: leads into the saved game. So the title need not wait for a game's code."""

from __future__ import annotations

from micropython import const

from screens import seating
from screens.flow import BUSY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    return seating.resume(app)
    yield BUSY  # never reached, but it makes this a generator like every other scene
