"""The grid screen: choose a face, choose a slot, push."""

from __future__ import annotations

import sys

from micropython import const

from engine.cubes import FACES, NONE, fives
from engine.game import PUSHING
from engine.round import LOCKED, IllegalMove
from handheld import unload
from handheld.buttons import A, B
from screens.flow import BUSY, FLOURISH, READY, SHOW, THINKING, glide, linger, moved
from screens.parts.loose_cube import LooseCube
from screens.sheets import CROSS
from screens.tunes import ARRIVAL, CHOOSE, GO_BACK, PUSH, REFUSAL, STEP
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from screens.app import App
    from screens.flow import Script
    from screens.parts.grid import Grid
    from screens.parts.hand import Hand
    from screens.text import Text

_LAYOUT = "screens.parts.play_layout"
_FAR_GAP = const(4)  # where the other player's opening push comes out
_PREVIEW_FRAMES = const(22)  # then the preview blinks off, to show the cube it would knock out
_BLINK_FRAMES = const(34)
_PONDER_FRAMES = const(20)  # even a quick computer takes this long, so that a child can follow


def run(app: App) -> Script[str]:
    app.pausable = True
    session = app.session
    __import__(_LAYOUT)
    play = Play(app, sys.modules[_LAYOUT].build(app))
    unload(_LAYOUT, "screens.parts.desk", "screens.parts.card")
    view = play.view
    while True:
        if view.turn != view.seat:
            yield from play.wait_for_opponent()
        if session.news and view.turn == view.seat and not view.opening:
            yield from play.act_out_arrival()
        session.news = False
        if view.phase == PUSHING and view.turn == view.seat:
            yield from (play.open_round() if view.opening else play.take_turn())
        if session.next_scene() != "play":
            return session.next_scene()


class Play:
    def __init__(self, app: App, parts: tuple[Grid, Text, Hand, TileGrid]) -> None:
        self._app = app
        self.view = app.session.view()
        self._grid, self._advice, self._hand, self._rival = parts
        self._cube = LooseCube(app.stage)

    def wait_for_opponent(self) -> Script[None]:
        session = self._app.session
        self._rival.hidden = False
        cable = self._app.cable
        if cable:
            self._advice.say(word("play.their_turn", word("name." + session.name(self.view.turn))))
            while not cable.link.advance():
                yield BUSY
            self._app.handheld.backlight.wake()
            session.news = True
            return
        self._advice.say(word("play.thinking"))
        yield from glide(self._rival, self._rival.x, self._rival.y, _PONDER_FRAMES, 2)
        move = NONE
        while move == NONE:
            move = session.table.think()
            yield THINKING
        session.play(move)

    def act_out_arrival(self) -> Script[None]:
        """Their push: a cube rattles and falls into the hand, and another arrives from behind."""
        view = self.view
        grid = self._grid
        cube = self._cube
        cell = _FAR_GAP if view.locked == NONE else view.locked
        x = grid.left(cell)
        y = grid.top(cell)
        self._advice.say(word("play.incoming"))
        if grid.unlock():
            yield SHOW
        grid.put(cell, NONE)
        if view.hand != NONE:  # nothing falls out of the gap
            cube.draw(FACES[view.hand])
            self._app.sound(ARRIVAL)
            for step in range(14):
                cube.place(x + (step > 5) * (step % 2 * 2 - 1) * self._app.stage.unit, y)
                yield SHOW
            self._rival.hidden = True
            face = view.hand % 6
            yield from glide(
                cube.sprite, self._hand.left(face), self._hand.top(face), 10, grid.cell
            )
        if view.locked != NONE:
            cube.place(x, y)
            for tenths in range(2, 10):
                cube.zoom(view.side[cell], tenths)
                yield SHOW
        cube.draw(NONE)
        grid.show(view.side, view.locked)
        yield from linger(1 if view.phase == PUSHING else 12)

    def open_round(self) -> Script[None]:
        self._rival.hidden = False
        self._advice.say(word("play.open"))
        self._cube.place(self._grid.left(0), self._grid.top(0))
        self._cube.draw(NONE, True)
        while (yield READY) != A:
            pass
        leaving = self.view.side[0]
        self._app.session.play(0)
        yield from self._act_out_push(0, NONE, leaving)

    def take_turn(self) -> Script[None]:
        view = self.view
        session = self._app.session
        self._rival.hidden = True
        yield FLOURISH  # each of these is about as many pixels as a frame should draw
        self._hand.show(view.hand)
        yield FLOURISH
        if view.locked != NONE:
            self._hand.show_change(FACES[view.hand], view.side[view.locked])
            yield FLOURISH
        first_pose = view.hand // 6 * 6
        face = view.hand % 6
        while True:
            if session.hint == NONE:
                face = yield from self._choose_face(first_pose, face)
                self._advice.say(word("play.choose_slot"))
            else:
                session.cursor, face = divmod(session.hint, 6)
                session.hint = NONE
                self._advice.say(word("play.hint"))
            self._hand.point(face)
            self._hand.keep(face)
            symbol = FACES[first_pose + face]
            self._refused = NONE
            while (yield from self._choose_slot(symbol)):
                leaving = view.side[session.cursor]
                try:
                    session.play(session.cursor * 6 + face)
                except IllegalMove as refusal:
                    yield from self._refuse(refusal.args[0])
                else:
                    yield from self._act_out_push(session.cursor, symbol, leaving)
                    return

    def _choose_face(self, first_pose: int, face: int) -> Script[int]:
        hand = self._hand
        cube = self._cube
        offset = self._app.stage.cubes.extra[1] - self._app.stage.cubes.extra[0]
        hand.keep(NONE)
        self._advice.say(word("play.choose_face"))
        old = face
        while True:
            cube.place(hand.left(face), hand.top(face) - offset)
            hand.point(face)
            if face != old:
                self._app.sound(STEP)
                for quarters in range(1, 4):
                    cube.turn(FACES[first_pose + old], FACES[first_pose + face], quarters)
                    yield FLOURISH
            cube.draw(FACES[first_pose + face], True)
            old = face
            while face == old:
                press = yield READY
                if press == A:
                    self._app.sound(CHOOSE)
                    return face
                face = moved(face, press, 2, 3)

    def _choose_slot(self, symbol: int) -> Script[bool]:
        """True when A pushes at the cursor, False when B goes back."""
        session = self._app.session
        cube = self._cube
        frames = 0
        while True:
            cell = session.cursor
            if frames in (0, _PREVIEW_FRAMES):
                cube.place(self._grid.left(cell), self._grid.top(cell))
                cube.draw(symbol if frames == 0 and self._takes(cell, symbol) else NONE, True)
                if cell == self._refused:
                    cube.mark(CROSS)
            elif self._refused != NONE and self._refused != cell:
                self._refused = NONE
                self._advice.say(word("play.choose_slot"))
            press = yield READY
            if press:
                self._app.sound(GO_BACK if press == B else STEP)
            if press == A or press == B:
                return press == A
            session.cursor = moved(cell, press, 5, 5)
            frames = 0 if press else (frames + 1) % _BLINK_FRAMES

    def _takes(self, cell: int, symbol: int) -> bool:
        side = self.view.side
        return cell != self.view.locked and (side[cell] != NONE or fives(side, cell, symbol) != 0)

    def _refuse(self, reason: str) -> Script[None]:
        cube = self._cube
        self._refused = self._app.session.cursor
        self._advice.say(word("play.locked" if reason == LOCKED else "play.gap_is_for_five"))
        cube.draw(NONE, True)
        cube.mark(CROSS)
        self._app.sound(REFUSAL)
        for step in range(8):
            cube.sprite.x += (1 if step % 4 in (0, 3) else -1) * self._app.stage.unit
            yield FLOURISH

    def _act_out_push(self, cell: int, symbol: int, leaving: int) -> Script[None]:
        """The cube drops in, and the old one is knocked out to the other player."""
        view = self.view
        cube = self._cube
        self._hand.change.hidden = True
        self._hand.keep(NONE)
        self._grid.unlock()
        yield SHOW
        self._hand.faces.hidden = True
        yield SHOW
        self._advice.say(word("play.pushed"))
        self._app.sound(PUSH)
        self._rival.hidden = False
        if symbol != NONE:
            cube.draw(symbol)
            yield from glide(cube.sprite, cube.sprite.x, cube.sprite.y, 6, self._grid.cell // 3)
        self._grid.show(view.side, view.locked)
        if leaving != NONE:
            # It leaves with the face that this side already knew.
            cube.zoom(leaving, 7)
            goal = self._rival
            yield from glide(cube.sprite, goal.x + 4, goal.y + 8, 12, self._grid.cell)
        cube.draw(NONE)
        yield from linger(8)
