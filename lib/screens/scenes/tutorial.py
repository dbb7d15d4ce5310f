"""Play on the real screen. The first step is a five, and each later one adds a rule."""

from __future__ import annotations

from micropython import const

from engine import puzzles
from screens.practice import Practice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

# Each step's words, its puzzle, and which card has the five's picture, if the points are shown.
_STEPS = (
    ("five", 0, -1),
    ("pass", 35, -1),
    ("lock", 14, -1),
    ("gap", 7, -1),
    ("mine", 2, 0),
    ("theirs", 3, 2),
)


def run(app: App) -> Script[str]:
    player = app.keeper.profile.player()
    while True:
        step = player.lesson % len(_STEPS)
        words, number, card = _STEPS[step]
        game = puzzles.set_up(number)
        cards = game.round.cards
        if card > 0:
            cards[0], cards[card] = cards[card], cards[0]
        practice = Practice(app, "tutorial", number, game)
        if (yield from practice.attempt(app, "learn." + words, True, card < 0)):
            player.lesson = step + 1
            app.keeper.note_change()
            if player.lesson == len(_STEPS):
                practice.after = "title"
            if card >= 0:
                return "reveal"
