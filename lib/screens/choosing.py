"""A person's turn: choose a face, choose a slot, push."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import FACES, NONE, fives
from engine.round import LOCKED, IllegalMove
from handheld.buttons import A, B
from handheld.ticks import since
from screens import modules
from screens.catalogue import BARRED, CURSOR, DARK
from screens.flow import FLOURISH, READY, THINKING, moved, progress
from screens.tunes import CHOOSE, GO_BACK, REFUSAL, STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.desk import Desk
    from screens.flow import Script
    from screens.hand import Hand

_PREVIEW_MS = const(660)  # then the preview blinks off, to show the cube it would knock out
_BLINK_MS = const(1020)


class Choosing:
    def __init__(self, app: App, desk: Desk, hand: Hand) -> None:
        stage = app.stage
        self._app = app
        self._view = app.session.view()
        self._desk = desk
        self._hand = hand
        self._cursor = stage.sprite(stage.marks, NONE, 0, 0)

    def opening(self) -> Script[int]:
        """Like `turn`, it plays the push, and returns the symbol that fell out."""
        self._point(0, 0)
        self._desk.grid.cubes.put(self._view.side[0] | DARK)
        yield from self._say("play.open")
        while (yield READY) != A:
            pass
        return self._push(0, 0)

    def turn(self) -> Script[int]:
        view = self._view
        session = self._app.session
        self._hand.show(view.hand)
        if view.locked != NONE:
            self._hand.show_change(FACES[view.hand], view.side[view.locked])
            if not self._app.stage.painter.is_new:
                yield FLOURISH
        face = view.hand % 6
        while session.cursor == view.locked or view.side[session.cursor] == NONE:
            session.cursor = (session.cursor + 1) % 25
        while True:
            if session.wants_hint:
                session.cursor, face = divmod((yield from self._think_of_hint()), 6)
                session.wants_hint = False
                advice = "play.hint"
            else:
                face = yield from self._choose_face(face)
                advice = "play.choose_slot"
            self._hand.point(face, True)
            while (yield from self._choose_slot(FACES[view.hand // 6 * 6 + face], advice)):
                try:
                    return self._push(session.cursor, face)
                except IllegalMove as refusal:
                    advice = "play.locked" if refusal.args[0] == LOCKED else "play.gap_is_for_five"
                yield from self._refuse()

    def _push(self, cell: int, face: int) -> int:
        leaving = self._view.side[cell]
        self._app.session.play(cell * 6 + face)
        self._cursor.put(NONE)
        return leaving

    def _say(self, key: str) -> Script[None]:
        if self._app.stage.painter.is_new:
            self._desk.say_at_once(key)
        else:
            yield from self._desk.say(key, "", FLOURISH)

    def _point(self, x: int, y: int) -> None:
        self._cursor.move(x, y)
        self._cursor.put(CURSOR)

    def _think_of_hint(self) -> Script[int]:
        yield from self._say("play.thinking")
        yield THINKING
        computer = modules.computer("computer").adviser(self._view)
        while (move := computer.think()) == NONE:
            yield THINKING
        return int(move)

    def _choose_face(self, face: int) -> Script[int]:
        hand = self._hand
        old = NONE
        while True:
            self._point(hand.left(face), hand.top(face))
            hand.point(face, False)
            if old == NONE:
                yield from self._say("play.choose_face")
            old = face
            while face == old:
                press = yield READY
                if press == A:
                    self._app.sound(CHOOSE)
                    return face
                face = moved(face, press, 2, 3)
            self._app.sound(STEP)

    def _choose_slot(self, symbol: int, advice: str) -> Script[bool]:
        """True when A pushes at the cursor, False when B goes back."""
        session = self._app.session
        view = self._view
        grid = self._desk.grid
        advised = NONE
        while True:
            cell = session.cursor
            self._point(grid.left(cell), grid.top(cell))
            if advised == NONE and advice not in ("play.choose_slot", "play.hint"):
                self._cursor.put(BARRED)
            there = grid.cubes.tiles[cell]
            takes = cell != view.locked and (
                view.side[cell] != NONE or fives(view.side, cell, symbol)
            )
            grid.cubes.put((symbol if takes else there & 15) | DARK, cell)
            if advised == NONE or (advised != cell and advice != "play.choose_slot"):
                advice = advice if advised == NONE else "play.choose_slot"
                advised = cell
                yield from self._say(advice)
            began = ticks_ms()
            press = 0
            while not press:
                preview = takes and since(began) % _BLINK_MS < _PREVIEW_MS
                grid.cubes.put((symbol if preview else there & 15) | DARK, cell)
                press = yield READY
            grid.cubes.put(there, cell)
            self._app.sound(GO_BACK if press == B else STEP)
            if press == A or press == B:
                return press == A
            session.cursor = moved(cell, press, 5, 5)

    def _refuse(self) -> Script[None]:
        cursor = self._cursor
        x = cursor.x
        self._app.sound(REFUSAL)
        cursor.put(BARRED)
        for part in progress(240):
            cursor.move(x + (2 - abs((part // 8 + 2) % 8 - 4)) * self._app.stage.unit, cursor.y)
            yield FLOURISH
