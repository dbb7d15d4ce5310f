"""Acts out a push, as this side sees it."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import FACES, NONE
from engine.game import PUSHING
from handheld.ticks import since
from screens.catalogue import LOCKED
from screens.flow import SHOW, WHOLE, glide, linger, progress
from screens.tunes import ARRIVAL, PUSH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.desk import Desk
    from screens.flow import Script
    from screens.hand import Hand
    from screens.helping import Helping

_FAR_GAP = const(4)  # where the other player's opening push comes out


class Acting:
    def __init__(self, app: App, desk: Desk, hand: Hand) -> None:
        self.app = app
        self.view = app.session.view()
        self.desk = desk
        self.hand = hand
        self.cube = app.stage.sprite(app.stage.cast, NONE, 0, 0)  # whichever one is loose

    def push(self, cell: int, leaving: int, helping: Helping) -> Script[None]:
        """Mine is in, and the old cube flies to the other player with the face that I knew."""
        grid = self.desk.grid
        rival = self.hand.rival
        self.app.sound(PUSH)
        grid.unlock()
        grid.put(cell, self.view.side[cell], NONE if self.view.locked == NONE else LOCKED)
        yield SHOW
        for _ in helping.light(NONE):
            yield SHOW
        self.hand.show_change(NONE, NONE)
        yield SHOW
        self.hand.show(NONE)
        yield SHOW
        self.app.stage.portray(rival, self.app.session.name(1 - self.view.seat))
        rival.show()
        yield from self.desk.say("play.pushed")
        if leaving != NONE:
            self.set(leaving, grid.left(cell), grid.top(cell))
            yield from glide(
                self.cube,
                rival.x + (rival.width - grid.cell) // 2,
                rival.y + 2 * grid.cell,
                240,
                grid.cell // 2,
            )
            self.cube.put(NONE)
        yield from self.linger(40)

    def arrival(self) -> Script[None]:
        """Their push: a cube rattles and falls into the hand, and another arrives from behind."""
        view = self.view
        grid = self.desk.grid
        cube = self.cube
        cell = _FAR_GAP if view.locked == NONE else view.locked
        x = grid.left(cell)
        y = grid.top(cell)
        grid.unlock()
        grid.put(cell, NONE)
        if view.hand != NONE:  # nothing falls out of the gap
            self.set(FACES[view.hand], x, y)
            self.app.sound(ARRIVAL)
            yield from self.desk.say("play.incoming")
            for part in progress(100):
                cube.move(x + (2 - abs(part // 12 % 8 - 4)) * self.app.stage.unit, y)
                yield SHOW
            self.hand.make_room()
            yield SHOW
            face = view.hand % 6
            yield from glide(cube, self.hand.left(face), self.hand.top(face), 220, grid.cell)
            cube.put(NONE)
            yield SHOW
            for rows in range(1, 4):
                self.hand.show(view.hand, rows)
                yield SHOW
        if view.locked != NONE:
            cube.put(view.side[cell])
            for part in progress(110):
                edge = (WHOLE - part) * grid.cell // (2 * WHOLE)
                size = grid.cell - 2 * edge
                cube.crop(x + edge, y + edge, edge, edge, size, size)
                yield SHOW
            cube.put(NONE)
            grid.put(cell, view.side[cell], LOCKED)
        if view.phase != PUSHING:
            yield from self.linger(300)

    def linger(self, milliseconds: int) -> Script[None]:
        """The screen stands still for so long anyway, so the next scene can load meanwhile."""
        began = ticks_ms()
        yield SHOW
        self.app.load_next()
        yield from linger(max(milliseconds - since(began), 1))

    def set(self, symbol: int, x: int, y: int) -> None:
        size = self.desk.grid.cell
        self.cube.crop(x, y, 0, 0, size, size)
        self.cube.put(symbol)
