"""The puzzles of a set, from the chosen one on."""

from __future__ import annotations

from micropython import const

from engine import puzzles
from engine.profile import IDEAS, PER_SET
from screens.practice import Practice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_TRIES_ALONE = const(3)  # then the hand points the way


def run(app: App) -> Script[str]:
    solved = app.keeper.profile.player().solved
    kind = app.puzzle // PER_SET
    tries = 0
    while True:
        practice = Practice(app, "puzzle", app.puzzle, puzzles.set_up(app.puzzle))
        tries += 1
        if (yield from practice.attempt(app, "puzzle." + IDEAS[kind], tries > _TRIES_ALONE, True)):
            tries = 0
            solved[kind] |= 1 << app.puzzle % PER_SET
            app.keeper.note_change()
            app.puzzle += 1
            if app.puzzle % PER_SET == 0:
                return "puzzles"
