"""A short round on the real engine, with both sides showing. B or Start twice leaves."""

from __future__ import annotations

from micropython import const

from engine.cubes import FACES, NONE, mirror
from engine.game import STANDARD, Game
from engine.round import LOCKED, IllegalMove
from engine.table import Table
from handheld.buttons import LEFT, LONG_B, RIGHT, A, B
from screens.catalogue import LIT, STAR
from screens.classroom import Classroom
from screens.flow import FLOURISH, READY, SHOW, glide, linger, moved
from screens.tunes import ARRIVAL, CHOOSE, MATCH, POINT, PUSH, REFUSAL, STEAL, STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

# This deal has two cats in the pupil's top row and a cat among their cards. Each of the teacher's
# pushes hands over another cat, which goes into that row, and the last one into its gap.
_SEED = const(22619)
_CAT = const(0)
_TEACHER_PUSHES = (66, 60, 78)
_GOALS = (3, 4, 0)


class _Leaving(Exception):
    pass


def run(app: App) -> Script[str]:
    lesson = Lesson(app)
    try:
        yield from lesson.mirror()
        yield from lesson.opening()
        for turn in range(3):
            yield from lesson.teacher_pushes(turn)
            face = yield from lesson.pick_the_cat(turn)
            yield from lesson.push_to_the_arrow(turn, face)
        yield from lesson.match()
        yield from lesson.score("own_card", lesson.table)
        yield from lesson.score("steal", lesson.with_cards_swapped())
        yield from lesson.tell("done")
    except _Leaving:
        pass
    return "title"


class Lesson:
    def __init__(self, app: App) -> None:
        self._app = app
        self.table = Table(Game(STANDARD, _SEED))
        self._moves: list[int] = []
        self._said = ""
        self._room = Classroom(app.stage)
        for seat in range(2):
            self._room.grids[seat].show(self.table.views[seat].side)

    def tell(self, key: str) -> Script[None]:
        yield from self._say(key)
        while (yield from self._press()) != A:
            pass
        self._app.sound(CHOOSE)

    def mirror(self) -> Script[None]:
        self._said = "two_sides"
        self._room.say(self._said)
        cell = 5
        press = 0
        while press != A:
            yield from self._room.point(cell)
            press = yield from self._press()
            cell = moved(cell, press, 5, 5)
            if press < A:
                yield from self._say("mirrored")

    def opening(self) -> Script[None]:
        yield from self._room.point(0)
        yield from self.tell("open")
        yield from self._act_out(0)
        yield from self.tell("gap")

    def teacher_pushes(self, turn: int) -> Script[None]:
        yield from self._act_out(_TEACHER_PUSHES[turn])
        pose = self.table.views[0].hand // 6 * 6
        for face in range(6):
            self._room.shelve(face, self._room.face_left(face), FACES[pose + face])
            yield SHOW
        if turn == 0:
            yield from self.tell("hand_over")

    def pick_the_cat(self, turn: int) -> Script[int]:
        room = self._room
        yield from self._say("pick_again" if turn else "pick_cat")
        pose = self.table.views[0].hand // 6 * 6
        face = self.table.views[0].hand % 6
        while True:
            room.put_cursor(0, room.face_left(face), room.shelf)
            press = yield from self._press()
            if press == A and FACES[pose + face] == _CAT:
                for other in range(6):
                    if other != face:
                        room.shelve(other, room.face_left(other), NONE)
                self._app.sound(CHOOSE)
                return face
            if press == A:
                self._app.sound(REFUSAL)
            face = (face + (press == RIGHT) - (press == LEFT)) % 6

    def push_to_the_arrow(self, turn: int, face: int) -> Script[None]:
        room = self._room
        view = self.table.views[0]
        cell = view.locked if turn == 0 else 2
        yield from room.point(cell)
        yield from self._say(("try_lock", "to_arrow", "to_gap")[turn])
        room.mark_goal(_GOALS[turn])
        room.goal.show(turn > 0)
        while True:
            yield from room.point(cell)
            press = yield from self._press()
            cell = moved(cell, press, 5, 5)
            if press == A and cell == _GOALS[turn]:
                yield from self._act_out(cell * 6 + face)
                return
            if press == A:
                self._app.sound(REFUSAL)
                room.goal.show()
                yield from self._say(self._objection(cell * 6 + face))

    def match(self) -> Script[None]:
        self._app.sound(MATCH)
        for cell in range(5):
            self._room.grids[0].put(cell, _CAT, LIT)
            yield from linger(120)
        yield from self.tell("match")

    def with_cards_swapped(self) -> Table:
        game = Game(STANDARD, _SEED)
        cards = game.round.cards
        cards[:] = cards[2:] + cards[:2]
        return self._replayed(game)

    def score(self, key: str, table: Table) -> Script[None]:
        room = self._room
        stage = self._app.stage
        view = table.views[0]
        for card in range(4):
            x = room.grids[card // 2].left(card % 2) + card % 2 * 2
            room.shelve(card, x, view.cards[card])
            yield from linger(90)
        self._app.sound(POINT if view.scorer == 0 else STEAL)
        stars = stage.sprite(stage.icons, STAR, room.grids[0].left(2), room.grids[0].top(0), 2)
        yield from glide(stars, room.grids[view.scorer].left(3), room.shelf + 2, 400)
        yield from self.tell(key)
        stars.show(False)

    def _replayed(self, game: Game) -> Table:
        table = Table(game)
        for move in self._moves:
            table.play(move)
        return table

    def _objection(self, move: int) -> str:
        """Lets the engine judge a stray push, on a copy of the round."""
        try:
            self._replayed(Game(STANDARD, _SEED)).play(move)
        except IllegalMove as refusal:
            return "locked" if refusal.args[0] == LOCKED else "not_gap_yet"
        return "to_arrow"

    def _act_out(self, move: int) -> Script[None]:
        room = self._room
        views = self.table.views
        seat = views[0].turn
        room.hide_marks()
        for place in range(6):
            room.shelve(place, 0, NONE)
        yield SHOW
        # The old cube falls out on the other side.
        far = room.grids[1 - seat]
        cell = mirror(move // 6)
        fallen = views[1 - seat].side[cell]
        self.table.play(move)
        self._moves.append(move)
        self._app.sound(ARRIVAL if seat else PUSH)
        for side in range(2):
            room.grids[side].show(views[side].side, NONE if views[0].phase else views[side].locked)
            yield SHOW
        if fallen != NONE:
            room.flying.move(far.left(cell), far.top(cell))
            room.flying.put(fallen)
            yield from glide(room.flying, far.left(2), room.shelf, 480, room.cell)
            yield from linger(180)
            room.flying.put(NONE)

    def _say(self, key: str) -> Script[None]:
        """In a frame of its own, so that the cursor does not wait for it."""
        if key != self._said:
            self._said = key
            yield FLOURISH
            self._room.say(key)
            yield FLOURISH

    def _press(self) -> Script[int]:
        press = 0
        said = self._said
        while not 0 < press < B:
            press = yield READY
            if B <= press < LONG_B and self._said == "leave":
                raise _Leaving
            if press:
                yield from self._say("leave" if press >= B else said)
        if press < A:
            self._app.sound(STEP)
        return press
