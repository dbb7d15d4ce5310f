"""The end of a round: MATCH!, the line, the cards, the points. Then both sides can be seen."""

from __future__ import annotations

from engine.cubes import CELLS, NONE
from engine.game import FINISHED, NEW_DEAL, STANDARD
from handheld.buttons import A
from screens.flow import FLOURISH, READY, SHOW, glide, linger
from screens.parts.card import GLOWING, TURNING, Card
from screens.parts.desk import Desk
from screens.sheets import CUBE, INK, LIT, RED, STAR, WHITE, Sheet
from screens.tunes import FLIP, MATCH, POINT, STEAL
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    app.pausable = True
    session = app.session
    reveal = Reveal(app)
    view = reveal.view
    yield from reveal.call_match()
    if view.kind == STANDARD:
        yield from reveal.turn_cards(view.caller)
    yield from reveal.turn_cards(1 - view.caller)
    yield from reveal.award()
    yield from reveal.look_around()
    if view.phase == FINISHED:
        return "winner"
    session.play(NEW_DEAL)
    return session.next_scene()


class Reveal:
    def __init__(self, app: App) -> None:
        self._app = app
        stage = app.stage
        unit = stage.unit
        self.view = view = app.session.view()
        self._desk = desk = Desk(app)
        self._scores = bytearray(view.scores)
        self._scores[view.scorer] -= view.points
        desk.show_score(self._scores)
        sheet = Sheet("flip%d" % stage.cell)
        self._cards = []
        for card in range(4):
            seat = card // 2
            y = 26 * unit + (seat != view.caller) * (sheet.height + 15 * unit)
            if card % 2:
                stage.sprite(stage.icons, desk.icon(seat), desk.middle - 5 * unit, y - 10 * unit)
            x = desk.middle + (card % 2 - 1) * (sheet.width + unit)
            self._cards.append(Card(stage, sheet, x, y, NONE))
        desk.grid.show(self._side_of(view.caller))

    def call_match(self) -> Script[None]:
        view = self.view
        stage = self._app.stage
        unit = stage.unit
        grid = self._desk.grid
        self._desk.advice.say(word("reveal.five_for", self._name(view.caller)))
        # The banner keeps clear of a five in the middle row.
        y = grid.top(5 if view.five >> 11 & 1 else 10) + grid.cell // 2 - 11 * unit
        banner = stage.box(grid.left(0), y, unit, 22 * unit, RED)
        self._app.sound(MATCH)
        for fifths in range(1, 6):
            banner.width = fifths * grid.cell
            yield SHOW
        shout = stage.text(y + 2 * unit, 1, WHITE, grid.left(0), 5 * grid.cell, 2)
        shout.say(word("reveal.match"))
        yield from linger(24)
        stage.root.pop()
        yield SHOW
        stage.root.pop()
        for cell in range(CELLS):
            if view.five >> cell & 1:
                yield SHOW
                grid.put(cell, view.symbol, LIT)
                figure = grid.figures[cell]
                yield from glide(figure, figure.x, figure.y, 4, 3 * unit)
        yield from linger(8)

    def turn_cards(self, seat: int) -> Script[None]:
        self._desk.advice.say(word("reveal.cards_of", self._name(seat)))
        yield from linger(16)
        for index in range(seat * 2, seat * 2 + 2):
            card = self._cards[index]
            self._app.sound(FLIP)
            for tile in TURNING:
                card.body[0] = tile
                yield from linger(2)
            card.show(self.view.cards[index])
            if self.view.cards[index] == self.view.symbol:
                card.body[0] = GLOWING
            yield from linger(8)

    def award(self) -> Script[None]:
        view = self.view
        stage = self._app.stage
        unit = stage.unit
        desk = self._desk
        grid = desk.grid
        stolen = view.scorer != view.caller
        if view.kind == STANDARD:
            verdict = "steal" if stolen else "two_points" if view.points == 2 else "one_point"
        else:
            verdict = "steal_wins" if stolen else "no_steal"
        desk.advice.say(word("reveal." + verdict, self._name(view.scorer)))
        yield SHOW
        # The points wait on a dark plate, clear of a five in the middle row.
        x = grid.left(12) + grid.cell // 2 - 5 * unit * view.points
        y = grid.top(15 if view.five >> 11 & 1 else 10) + grid.cell // 2 - 4 * unit
        plate = stage.box(x - 4 * unit, y - 4 * unit, (7 + 10 * view.points) * unit, 17 * unit, INK)
        stars = [stage.sprite(stage.icons, STAR, x + n * 10 * unit, y) for n in range(view.points)]
        yield from linger(14)
        if stolen:
            yield from self._snatch(stars)
        plate.hidden = True
        while stars:
            yield from glide(stars.pop(), desk.score_left(view.scorer), unit, 10, grid.cell // 2)
            stage.root.pop()
            self._app.sound(POINT)
            self._scores[view.scorer] += 1
            desk.show_score(self._scores)

    def _snatch(self, stars: list[TileGrid]) -> Script[None]:
        """A thief dashes in, gloats, and drags the points off to the panel."""
        stage = self._app.stage
        unit = stage.unit
        self._app.sound(STEAL)
        thief = stage.picture("thief", stage.width + 16 * unit, stars[0].y - 12 * unit)
        yield from glide(thief, stars[-1].x + 8 * unit, thief.y, 10)
        yield from glide(thief, thief.x, thief.y, 10, 6 * unit)
        while thief.x < stage.width:
            thief.x += 5 * unit
            for star in stars:
                star.x += 5 * unit
            yield SHOW
        stage.root.pop()

    def look_around(self) -> Script[None]:
        stage = self._app.stage
        unit = stage.unit
        desk = self._desk
        left = desk.middle - 18 * unit
        stage.box(left, stage.height - 25 * unit, 36 * unit, 24 * unit, INK)
        whose = stage.sprite(stage.icons, 0, desk.middle - 4 * unit, stage.height - 23 * unit)
        stage.text(stage.height - 23 * unit, 1, WHITE, left, 36 * unit).say("◀     ▶")
        stage.text(stage.height - 12 * unit, 1, WHITE, left, 36 * unit).say(word("reveal.go_on"))
        seat = self.view.caller
        while True:
            whose[0] = desk.icon(seat)
            press = 0
            while not 0 < press <= A:
                press = yield READY
            if press == A:
                return
            seat = 1 - seat
            side = self._side_of(seat)
            lit = self.view.five if seat == self.view.caller else 0
            for column in range(5):  # the grid turns round
                yield FLOURISH
                for cell in range(column, CELLS, 5):
                    desk.grid.put(cell, side[cell], LIT if lit >> cell & 1 else CUBE)
            yield FLOURISH

    def _side_of(self, seat: int) -> bytearray:
        return self.view.side if seat == self.view.seat else self.view.far_side

    def _name(self, seat: int) -> str:
        return word("name." + self._app.session.name(seat))
