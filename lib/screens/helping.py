"""Line help: shows on the grid what the chosen face could do. It sees only the player's view."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import CELLS, FACES, LINES, NONE, cells_of, count
from engine.lines import five_within_reach, total
from screens.catalogue import BECKON, DIM, GLOW, GREY, HOLE, LIKE, LIT, LOCKED, WANTED
from screens.flow import FLOURISH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.grid import Grid
    from screens.hand import Hand

_CELLS_A_FRAME = const(3)


class Helping:
    def __init__(self, app: App, grid: Grid, hand: Hand) -> None:
        stage = app.stage
        self.view = app.session.view()
        self.grid = grid
        self.hand = hand
        self._beckons = stage.sprite(stage.marks, NONE, 0, 0), stage.sprite(stage.marks, NONE, 0, 0)
        self._beckoning = False

    def begin_turn(self) -> None:
        """A five that is there for the taking beckons from its slot and from its face."""
        view = self.view
        push = five_within_reach(view.side, view.hand // 6, view.locked)
        self._beckoning = push != NONE
        if self._beckoning:
            self._beckons[0].move(self.grid.left(push // 6), self.grid.top(push // 6))
            self._beckons[1].move(self.hand.left(push % 6), self.hand.top(push % 6))

    def advice(self) -> str:
        """The words while a slot is being chosen."""
        return "play.choose_slot"

    def blink(self) -> None:
        for beckon in self._beckons:
            beckon.put(BECKON if self._beckoning and ticks_ms() & 0x180 else NONE)

    def end_turn(self) -> None:
        self._beckoning = False
        self.blink()

    def light(self, face: int, line: int = NONE) -> Script[None]:
        """A face's likes, its lines of three or four, and `line`. NONE puts them all out."""
        view = self.view
        grid = self.grid
        symbol = HOLE if face == NONE else FACES[view.hand // 6 * 6 + face]
        marked = 0
        for each in range(LINES if line != NONE or total(view.side, symbol) >= 3 else 0):
            if each == line or (line == NONE and count(view.side, each, symbol) >= 3):
                for cell in cells_of(each):
                    marked |= 1 << cell
        changed = 0
        for cell in range(CELLS):
            like = view.side[cell] == symbol
            mark = (LIT if like else WANTED) if marked >> cell & 1 else LIKE if like else NONE
            tint = GLOW if like else 0 if mark == WANTED or self.hand.spot == NONE else DIM
            if cell == view.locked:
                mark = LOCKED
                tint = GLOW if like else GREY
            tile = HOLE if view.side[cell] == NONE else view.side[cell] | tint
            if mark != grid.marks.tiles[cell] or tile != grid.cubes.tiles[cell]:
                if changed % _CELLS_A_FRAME == 0:
                    yield FLOURISH
                changed += 1
                grid.cubes.put(tile, cell)
                grid.marks.put(mark, cell)
