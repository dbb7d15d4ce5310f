"""The end of a round: MATCH!, the line, the cards, the points. Then both sides can be seen."""

from __future__ import annotations

from micropython import const

from engine.cubes import CELLS, NONE, mirror
from engine.game import STANDARD
from handheld.buttons import A, B
from screens.card import Card
from screens.catalogue import CURSOR, DIM, GLASS, INK, LIT, RED, STAR, WHITE, YELLOW
from screens.desk import Desk
from screens.flow import BUSY, FLOURISH, READY, SHOW, WHOLE, arc, glide, linger, progress
from screens.tunes import FLIP, MATCH, POINT, STEAL
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.painter import Box
    from screens.picture import Picture


def run(app: App) -> Script[str]:
    app.pausable = True
    session = app.session
    reveal = Reveal(app)
    view = reveal.view
    app.keeper.flush()  # now, while the player is sure to be watching
    yield from reveal.call_match()
    if view.kind == STANDARD:
        yield from reveal.turn_cards(view.caller)
    yield from reveal.turn_cards(1 - view.caller)
    yield from reveal.award()
    return "review" if (yield from reveal.look_around()) == B else session.go_on()


class Reveal:
    def __init__(self, app: App) -> None:
        self.app = app
        stage = app.stage
        unit = stage.unit
        session = app.session
        self.view = view = session.view()
        self.desk = desk = Desk(stage, app.session)
        self.scores = bytearray(view.scores)
        self.scores[view.scorer] -= view.points
        desk.show_score(self.scores)
        height = stage.face + 4 * unit
        self.cards = []
        for card in range(4):
            seat = card // 2
            y = 22 * unit + (seat != view.caller) * (height + 13 * unit)
            if card % 2:
                stage.icon(session.icon(seat), desk.middle - 5 * unit, y - 10 * unit)
            x = desk.middle + (card % 2 - 1) * stage.cell
            self.cards.append(Card(stage, x, y, height, NONE))
        desk.grid.show(self._side_of(view.caller))
        # What lies over the grid keeps clear of a five in the middle row.
        self._free_row = desk.grid.top(5 if view.five >> 11 & 1 else 10)

    def call_match(self) -> Script[None]:
        view = self.view
        stage = self.app.stage
        grid = self.desk.grid
        self.desk.say_at_once("reveal.five_for", self.name(view.caller))
        yield BUSY
        self.app.sound(MATCH)
        height = max(grid.cell, 17 * stage.unit)
        banner = stage.box(0, self._free_row, 0, height, RED)
        for part in progress(140):
            banner.place(0, banner.y, 5 * grid.cell * part // WHOLE, height)
            yield SHOW
        shout = stage.text(banner.y + height // 2 - 9 * stage.unit, 1, WHITE, 0, banner.width, 2)
        shout.say(word("reveal.match"))
        yield from linger(500)
        shout.show(False)
        banner.show(False)
        yield SHOW
        yield from self._show_side(view.caller, SHOW)
        if view.caller == view.turn:  # not the pusher's own five
            grid.marks.put(CURSOR, view.locked if view.caller == view.seat else mirror(view.locked))
            yield from self.desk.say("reveal.made_by", self.name(1 - view.caller))
            yield from linger(1200)
        yield from linger(300)

    def turn_cards(self, seat: int) -> Script[None]:
        yield from self.desk.say("reveal.cards_of", self.name(seat))
        yield from linger(300)
        for index in range(seat * 2, seat * 2 + 2):
            card = self.cards[index]
            symbol = self.view.cards[index]
            self.app.sound(FLIP)
            for part in progress(200):
                if part > WHOLE // 2:
                    card.put(symbol)
                card.narrow(arc(part, self.app.stage.cell // 2 - 2))
                yield SHOW
            if symbol == self.view.symbol:
                card.recolor(YELLOW)
                stage = self.app.stage
                stage.icon(
                    STAR,
                    card.x + stage.cell // 2 - 4 * stage.unit,
                    card.y + card.height - 4 * stage.unit,
                )
            yield from linger(80)

    def award(self) -> Script[None]:
        view = self.view
        stage = self.app.stage
        unit = stage.unit
        desk = self.desk
        cell = stage.cell
        stolen = view.scorer != view.caller
        if view.kind == STANDARD:
            verdict = "steal" if stolen else "two_points" if view.points == 2 else "one_point"
        else:
            verdict = "steal_wins" if stolen else "no_steal"
        yield from desk.say("reveal." + verdict, self.name(view.scorer))
        plate = stage.box(cell, self._free_row, 3 * cell, cell, INK)
        x = (5 * cell - stage.icons.width * view.points) // 2
        stars = stage.sprite(stage.icons, STAR, x, plate.y + cell // 2 - 4 * unit, view.points)
        yield from linger(300)
        if stolen:
            yield from self._snatch(stars, plate)
        plate.show(False)
        self.app.sound(POINT)
        if view.kind == STANDARD:
            yield from glide(stars, desk.score_left(view.scorer), unit, 320, cell // 2)
            stars.show(False)
            desk.show_score(view.scores)
        else:  # there is no score, so the star stays beside the winner
            top = self.cards[2 * view.scorer].y - 10 * unit
            yield from glide(stars, desk.middle + 5 * unit, top, 320, cell // 2)

    def _snatch(self, stars: Picture, plate: Box) -> Script[None]:
        """A thief dashes in, gloats, and drags the points off."""
        stage = self.app.stage
        self.app.sound(STEAL)
        thief = stage.portrait("thief", -16 * stage.unit, self._free_row)
        # He shows best on a dark ground, which is also quicker to paint than cubes.
        plate.place(0, plate.y, 5 * stage.cell, 2 * stage.cell)
        yield SHOW
        yield from glide(thief, stars.x - thief.width, thief.y, 240)
        yield from glide(thief, thief.x, thief.y, 300, 2 * stage.unit)
        start = thief.x
        for part in progress(400):
            thief.move(start + (3 * stage.cell - start) * part // WHOLE, thief.y)
            stars.move(thief.x + thief.width, stars.y)
            yield SHOW
        thief.show(False)
        plate.place(0, plate.y, plate.width, stage.cell)
        yield SHOW

    def look_around(self) -> Script[int]:
        """Until A or B, which it returns."""
        stage = self.app.stage
        unit = stage.unit
        desk = self.desk
        session = self.app.session
        left = desk.middle - stage.cell
        width = 2 * stage.cell
        yield SHOW
        top = stage.height - 33 * unit
        stage.box(left, top, width, 33 * unit, INK)
        whose = stage.icon(0, desk.middle - 4 * unit, top + unit)
        stage.text(top + unit, 1, WHITE, left, width).say("◀     ▶")
        yield SHOW
        stage.text(top + 12 * unit, 1, WHITE, left, width).say(word("reveal.go_on"))
        stage.text(top + 22 * unit, 1, WHITE, left, stage.cell).say("Ⓑ")
        stage.icon(GLASS, desk.middle + unit, top + 22 * unit)
        seat = self.view.caller
        while True:
            whose.put(session.icon(seat))
            press = 0
            while not 0 < press <= B:
                press = yield READY
            if press >= A:
                return press
            seat = 1 - seat
            yield from self._show_side(seat, FLOURISH)

    def _show_side(self, seat: int, mood: int) -> Script[None]:
        """A column at a time, as if the grid turned. A five stands out from the dimmed rest."""
        side = self._side_of(seat)
        five = self.view.five if seat == self.view.caller else 0
        for column in range(5):
            for cell in range(column, CELLS, 5):
                if five >> cell & 1:
                    self.desk.grid.put(cell, side[cell], LIT)
                else:
                    self.desk.grid.put(cell, side[cell] | DIM if five else side[cell])
            yield mood

    def _side_of(self, seat: int) -> bytearray:
        return self.view.side if seat == self.view.seat else self.view.far_side

    def name(self, seat: int) -> str:
        return word("name." + self.app.session.name(seat))
