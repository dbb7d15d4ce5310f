"""Looking back at a round, with both sides in view."""

from __future__ import annotations

from micropython import const

from engine.cubes import CELLS, NONE, mirror
from engine.game import NEW_DEAL
from engine.review import BAIT, MADE, MISSED, ROBBED, Moment, Review
from handheld.buttons import DOWN, LEFT, RIGHT, UP, A, B
from screens.catalogue import (
    BECKON,
    BRIGHT,
    CURSOR,
    DARK,
    FAR_FACE,
    GLOW,
    HOLE,
    INK,
    LIT,
    MASK,
    SAFE,
    SILVER,
    YELLOW,
)
from screens.flow import FLOURISH, READY, THINKING
from screens.grid import Grid
from screens.tunes import STEP
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_SENTENCES = const(("missed", "handed", "bait", "made", "robbed"))  # by the kind of moment


def run(app: App) -> Script[str]:
    review = app.session.look_back(Review)
    screen = _Screen(app, review)
    yield THINKING
    # A stop is a moment, or else how many moves have been made.
    stops: list[Moment | int] = [0]
    played = 0
    for moment in review.moments():
        played += moment is None
        if moment or review.move(played - 1) < NEW_DEAL:
            stops.append(moment or played)
        yield THINKING
    moments = [index for index in range(len(stops)) if isinstance(stops[index], Moment)]
    at = moments[0] if moments else 0
    while True:
        yield from screen.show(stops[at])
        press = 0
        while not press:
            press = yield READY
        app.sound(STEP)
        later = [index for index in moments if index > at]
        if press >= B or (press == A and not later):
            return app.session.go_on()
        if press == LEFT or press == RIGHT:
            at = (at + (1 if press == RIGHT else -1)) % len(stops)
        elif moments and press == UP:
            at = ([index for index in moments if index < at] or moments)[-1]
        elif moments and (press == DOWN or press == A):
            at = (later or moments)[0]


class _Screen:
    def __init__(self, app: App, review: Review) -> None:
        self.session = app.session
        self.review = review
        stage = app.stage
        unit = stage.unit
        cast = stage.sheet(stage.cubes, stage.small_cell)
        marks = stage.outlines(stage.small_cell)
        size = 5 * stage.small_cell
        margin = (stage.width - 2 * size) // 4
        footer = stage.height - 11 * unit
        top = min(17 * unit, footer - 22 * unit - size)
        self._grids = []
        self.first = first = self.session.view().seat
        for seat in range(2):
            x = stage.width - margin - size if seat != first else margin
            self._grids.append(Grid(stage, x, top, cast, marks))
            y = (top - 9 * unit) // 2
            stage.icon(self.session.icon(seat), x, y)
            name = stage.text(y, 1, SILVER, x + 11 * unit, size - 11 * unit)
            name.say(self.name(seat), False)
        y = (top + size + footer) // 2 - 10 * unit
        self.lines = [stage.text(y + row * 11 * unit, 1, YELLOW) for row in range(2)]
        self.thief = stage.icon(NONE, (stage.width - 9 * unit) // 2, (top - 9 * unit) // 2)
        stage.box(0, footer, stage.width, 11 * unit, INK)
        stage.text(footer + unit, 1, SILVER).say(word("review.footer"))

    def show(self, stop: Moment | int) -> Script[None]:
        review = self.review
        review.go_to(stop.index if isinstance(stop, Moment) else stop)
        now = review.round
        tiles = [bytearray([HOLE if s == NONE else s for s in side]) for side in now.sides]
        marks = [bytearray((NONE,) * CELLS), bytearray((NONE,) * CELLS)]
        stolen = False
        if isinstance(stop, Moment):
            seat = stop.seat
            owner = seat if stop.kind == MISSED else 1 - seat
            for cell in range(CELLS):
                if stop.five >> cell & 1 and tiles[owner][cell] == stop.symbol:
                    tiles[owner][cell] |= BRIGHT
                    marks[owner][cell] = LIT
                if stop.safe >> cell & 1:
                    tiles[seat][cell] |= GLOW
                    marks[seat][cell] = SAFE
            if stop.kind == MISSED:
                tiles[seat][stop.cell] = stop.symbol | DARK
            elif stop.kind >= MADE:
                tiles[owner][mirror(stop.cell)] = stop.symbol | DARK
            marks[seat][stop.cell] = BECKON if stop.kind == MISSED else CURSOR
            if stop.kind != MISSED:
                marks[owner][mirror(stop.cell)] = FAR_FACE
            stolen = stop.kind == BAIT or stop.kind == ROBBED
            sentence = word("review." + _SENTENCES[stop.kind], self.name(seat))
        elif now.locked == NONE:
            sentence = word("review.start")
        else:
            for seat in range(2):
                cell = now.locked if seat == now.turn else mirror(now.locked)
                tiles[seat][cell] |= DARK
                marks[seat][cell] = FAR_FACE if seat == now.turn else CURSOR
            for cell in range(CELLS):
                if now.five >> cell & 1:
                    marks[now.caller][cell] = LIT
            pusher = now.caller if now.five else 1 - now.turn
            sentence = word("reveal.five_for" if now.five else "review.pushed", self.name(pusher))
        self.thief.put(MASK if stolen else NONE)
        changed = 0
        for seat in range(2):
            grid = self._grids[seat]
            for cell in range(CELLS):
                if (tiles[seat][cell], marks[seat][cell]) != (
                    grid.cubes.tiles[cell],
                    grid.marks.tiles[cell],
                ):
                    grid.cubes.put(tiles[seat][cell], cell)
                    grid.marks.put(marks[seat][cell], cell)
                    changed += 1
                    if changed % 2:
                        yield FLOURISH
        rows = self.lines[0].split(sentence) + [""]
        for row in range(2):
            yield FLOURISH
            self.lines[row].say(rows[row])

    def name(self, seat: int) -> str:
        return word("name." + self.session.name(seat))
