"""A person's turn: choose a face, choose a slot, push."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import FACES, NONE, fives
from engine.lines import best_slot, hint, is_mine
from engine.round import LOCKED, IllegalMove
from handheld.buttons import A, B
from handheld.ticks import since
from screens.catalogue import BARRED, CURSOR, DARK, RISKY
from screens.flow import FLOURISH, READY, moved, progress
from screens.helping import Helping
from screens.tunes import CHOOSE, GO_BACK, REFUSAL, STEP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.desk import Desk
    from screens.flow import Script
    from screens.hand import Hand

_PREVIEW_MS = const(660)  # then the preview blinks off, to show the cube it would knock out
_BLINK_MS = const(1020)


class Choosing:
    def __init__(self, app: App, desk: Desk, hand: Hand, helper: type[Helping] = Helping) -> None:
        stage = app.stage
        self.app = app
        self.view = app.session.view()
        self.desk = desk
        self.hand = hand
        self.helped = app.player().line_help
        self.prompt = "play.choose_face"
        self._cursor = stage.sprite(stage.marks, NONE, 0, 0)
        self.helping = helper(app, desk.grid, hand)

    def opening(self) -> Script[int]:
        """Like `turn`, it plays the push, and returns the symbol that fell out."""
        self.point(0, 0)
        self.desk.grid.cubes.put(self.view.side[0] | DARK)
        yield from self.say("play.open")
        while (yield READY) != A:
            pass
        leaving = self.view.side[0]
        self.app.session.play(0)
        self._cursor.put(NONE)
        return leaving

    def turn(self) -> Script[int]:
        view = self.view
        session = self.app.session
        self.hand.show(view.hand)
        if view.locked != NONE:
            self.hand.show_change(FACES[view.hand], view.side[view.locked])
            if not self.app.stage.painter.is_new:
                yield FLOURISH
        if self.helped:
            self.helping.begin_turn()
        face = view.hand % 6
        while session.cursor == view.locked or view.side[session.cursor] == NONE:
            session.cursor = (session.cursor + 1) % 25
        while True:
            advice, mark = "", CURSOR
            if session.wants_hint:
                session.wants_hint = False
                push, line = hint(view)
                session.cursor, face = divmod(push, 6)
                safe = is_mine(view, self.symbol(face))
                advice, mark = ("play.hint", CURSOR) if safe else ("play.hint_risky", RISKY)
                yield from self.helping.light(face, line)
            else:
                face = yield from self._choose_face(face)
                if self.helped:
                    session.cursor = best_slot(view, self.symbol(face))[1]
            self.hand.point(face, True)
            while (yield from self._choose_slot(self.symbol(face), advice, mark)):
                leaving = view.side[session.cursor]
                try:
                    session.play(session.cursor * 6 + face)
                    self._cursor.put(NONE)
                    self.helping.end_turn()
                    return leaving
                except IllegalMove as refusal:
                    advice = "play.locked" if refusal.args[0] == LOCKED else "play.gap_is_for_five"
                    mark = BARRED
                yield from self._refuse()

    def symbol(self, face: int) -> int:
        return FACES[self.view.hand // 6 * 6 + face]

    def say(self, key: str) -> Script[None]:
        if self.app.stage.painter.is_new:
            self.desk.say_at_once(key)
        else:
            yield from self.desk.say(key, "", FLOURISH)

    def point(self, x: int, y: int, mark: int = CURSOR) -> None:
        self._cursor.move(x, y)
        self._cursor.put(mark)

    def _choose_face(self, face: int) -> Script[int]:
        hand = self.hand
        old = NONE
        while True:
            self.point(hand.left(face), hand.top(face))
            hand.point(face, False)
            if old == NONE:
                yield from self.say(self.prompt)
            yield FLOURISH
            yield from self.helping.light(face if self.helped else NONE)
            old = face
            while face == old:
                self.helping.blink()
                press = yield READY
                if press == A:
                    self.app.sound(CHOOSE)
                    return face
                face = moved(face, press, 2, 3)
            self.app.sound(STEP)

    def _choose_slot(self, symbol: int, advice: str, mark: int) -> Script[bool]:
        """True when A pushes at the cursor, False for B. A step of the cursor ends the advice."""
        session = self.app.session
        view = self.view
        grid = self.desk.grid
        tint = self.hand.cursor_tint()
        said = ""
        while True:
            cell = session.cursor
            self.point(grid.left(cell), grid.top(cell), mark)
            there = grid.cubes.tiles[cell]
            takes = cell != view.locked and (
                view.side[cell] != NONE or fives(view.side, cell, symbol)
            )
            grid.cubes.put((symbol if takes else there & 15) | tint, cell)
            advice = advice or self.helping.advice()
            if advice != said:
                said = advice
                yield from self.say(advice)
            began = ticks_ms()
            press = 0
            while not press:
                preview = takes and since(began) % _BLINK_MS < _PREVIEW_MS
                grid.cubes.put((symbol if preview else there & 15) | tint, cell)
                self.helping.blink()
                press = yield READY
            grid.cubes.put(there, cell)
            self.app.sound(GO_BACK if press == B else STEP)
            if press == A or press == B:
                return press == A
            session.cursor = moved(cell, press, 5, 5)
            advice, mark = "", CURSOR

    def _refuse(self) -> Script[None]:
        cursor = self._cursor
        x = cursor.x
        self.app.sound(REFUSAL)
        cursor.put(BARRED)
        for part in progress(240):
            cursor.move(x + (2 - abs((part // 8 + 2) % 8 - 4)) * self.app.stage.unit, cursor.y)
            yield FLOURISH
