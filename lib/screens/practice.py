"""A puzzle on the real screen. The tutorial is made of them too, with a hand that points."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine import puzzles
from engine.cubes import CELLS, NONE
from engine.game import PUSHING
from engine.table import Table
from screens.acting import Acting
from screens.catalogue import BARRED, BECKON, BUTTON_A, BUTTON_B, CROSS, HAND, INK, LIT, ROBOT
from screens.choosing import Choosing
from screens.desk import Desk
from screens.flow import BUSY, THINKING, linger
from screens.hand import Hand
from screens.helping import Helping
from screens.seats import Seat
from screens.session import Session
from screens.tunes import MATCH, REFUSAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.game import Game
    from screens.app import App
    from screens.flow import Script
    from screens.grid import Grid


class Practice(Session):
    """It is never saved. After a pause or a reveal, its scene takes it up again."""

    def __init__(self, app: App, scene: str, number: int, game: Game) -> None:
        rival = Seat()
        rival.name = "normal"
        rival.shares_screen = False
        super().__init__(Table(game), rival, None)
        self.players[0] = app.keeper.profile.chosen
        self.number = number
        self.after = scene  # where a pause or its reveal leads
        app.session = self

    def next_scene(self) -> str:
        return self.after

    def go_on(self) -> str:
        return self.after

    def attempt(self, app: App, prompt: str, guided: bool, cheer: bool) -> Script[bool]:
        """True if every push was right."""
        stage = app.stage
        view = self.view()
        record = self._table.record
        stage.clear()
        app.pausable = True
        desk = Desk(stage, self)
        desk.grid.show(view.side, view.locked)
        hand = Hand(stage, desk, self)
        wanted = puzzles.wanted(self.number, record.game)
        _show_wanted(app, hand, wanted)
        choosing = Choosing(app, desk, hand, Pointing)
        pointing: Pointing = choosing.helping  # type: ignore[assignment]
        acting = Acting(app, desk, hand)
        choosing.helped = guided
        choosing.prompt = prompt
        while True:
            if guided:
                hand.show(view.hand)
                yield BUSY
                pointing.push = yield from self._answer(record.game)
                hand.spot = pointing.push % 6
            before = record.game.copy()
            leaving = yield from choosing.turn()
            move = record.moves[record.length - 1]
            yield from acting.push(move // 6, leaving, pointing)
            if not puzzles.is_answer(self.number, before, move):
                app.sound(REFUSAL)
                desk.grid.marks.put(BARRED, move // 6)
                yield from desk.say("puzzle.again")
                yield from linger(1100)
                return False
            if view.phase != PUSHING or wanted != NONE:
                break
            yield from linger(500)
            self.play(puzzles.reply(record.game))
            yield from acting.arrival()
            choosing.prompt = "puzzle.five"
        if cheer:
            app.sound(MATCH)
            for cell in range(CELLS):
                if view.five >> cell & 1 or cell == move // 6:
                    desk.grid.put(cell, view.side[cell], LIT)
                    yield from linger(90)
            stage.portray(hand.rival, "trophy")
            yield from desk.say("puzzle.solved")
            yield from linger(900)
        return True

    def _answer(self, game: Game) -> Script[int]:
        for move in range(6 * CELLS):
            if puzzles.is_answer(self.number, game, move):
                break
            if move % 6 == 0:
                yield THINKING
        return move


class Pointing(Helping):
    """A hand bobs at the face to choose and then at its slot, or else the button to press does."""

    def __init__(self, app: App, grid: Grid, hand: Hand) -> None:
        super().__init__(app, grid, hand)
        self.session = app.session
        self.push = NONE
        self._finger = app.stage.icon(NONE, 0, 0)
        self._rightmost = app.stage.width - self._finger.width

    def begin_turn(self) -> None:
        pass  # the five within reach may be the wrong one

    def light(self, face: int, line: int = NONE) -> Script[None]:
        """The picture to choose stays lit, wherever the cursor is."""
        return super().light(face if self.push == NONE else self.hand.spot, line)

    def advice(self) -> str:
        return super().advice() if self.push == NONE or self._is_right_face() else "learn.other"

    def _is_right_face(self) -> bool:
        return self.hand.face == self.hand.spot

    def blink(self) -> None:
        push = self.push
        sign = NONE
        if push != NONE:
            hand = self.hand
            right_face = self._is_right_face()
            if hand.kept and right_face:
                x, y = self.grid.left(push // 6), self.grid.top(push // 6)
                sign = BUTTON_A if self.session.cursor == push // 6 else HAND
            else:
                x, y = hand.left(push % 6), hand.top(push % 6)
                sign = BUTTON_B if hand.kept else BUTTON_A if right_face else HAND
            self._beckons[0].move(x, y)
            # Only its tip is on the picture, which must stay plain to see.
            inset = self.grid.cell * (6 - (ticks_ms() >> 8 & 1)) // 8
            self._finger.move(min(x + inset, self._rightmost), y + inset)
        self._beckons[0].put(NONE if push == NONE else BECKON)
        self._finger.put(sign)

    def end_turn(self) -> None:
        self.push = self.hand.spot = NONE
        self.blink()


def _show_wanted(app: App, hand: Hand, symbol: int) -> None:
    """Under the cube in hand: this picture must not go to the other player."""
    if symbol != NONE:
        stage = app.stage
        cell = stage.cell
        x = hand.left(0)
        y = stage.height - cell
        stage.box(x, y, 2 * cell, cell, INK)
        stage.sprite(stage.fronts, symbol, x + (cell - stage.face) // 2, y)
        stage.icon(CROSS, x + cell, y + (cell - 9 * stage.unit) // 2)
        stage.icon(ROBOT, x + 2 * cell - 9 * stage.unit, y + (cell - 9 * stage.unit) // 2)
