"""Who plays, and which game."""

from __future__ import annotations

from engine.cubes import NONE
from screens.parts.card import Card
from screens.parts.menu import BACK, choose, page
from screens.sheets import SILVER, Sheet
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    players = 0
    while True:
        players = yield from _ask_players(app, players)
        if players == BACK:
            return "title"
        kind = yield from _ask_kind(app)
        if kind != BACK:
            app.session.start(kind, NONE if players else 0)
            return app.session.next_scene()


def _ask_players(app: App, players: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    page(stage, word("players.heading"))
    middle = stage.width // 2
    stage.picture("sun", middle - 22 * unit, 23 * unit)
    rivals = [stage.picture(name, middle + 22 * unit, 23 * unit) for name in ("normal", "moon")]

    def show_rival(index: int) -> None:
        for other in range(len(rivals)):
            if rivals[other].hidden != (other != index):
                rivals[other].hidden = other != index

    entries = [word("players.one"), word("players.two")]
    return (yield from choose(app, entries, 64 * unit, players, show_rival))


def _ask_kind(app: App) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    page(stage, word("kind.heading"))
    cards = Sheet("cards%d" % stage.cell)
    for index, key in enumerate(("kind.standard_is", "kind.five_minute_is")):
        y = (22 + index * 44) * unit
        Card(stage, cards, 4 * unit, y + 4 * unit, NONE if index else 0)
        stage.text(y + 13 * unit, 2, SILVER, 27 * unit, stage.width - 29 * unit).say(word(key))
    entries = [word("kind.standard"), word("kind.five_minute")]
    return (yield from choose(app, entries, 22 * unit, left=25 * unit, spacing=44))
