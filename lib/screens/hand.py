"""The panel during a turn: my cards, and the cube in hand or else the other player."""

from __future__ import annotations

from micropython import const

from engine.cubes import FACES, NONE
from screens.card import Card
from screens.catalogue import ARROW, BRIGHT, DARK, DIM, FAR_FACE, GREY, LIT, SILVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.desk import Desk
    from screens.session import Session
    from screens.stage import Stage


class Hand:
    """The cube is three rows of two opposite faces. Beneath it stands what changed on this side."""

    def __init__(self, stage: Stage, desk: Desk, session: Session) -> None:
        view = session.view()
        unit = stage.unit
        face = stage.face
        self.cell = cell = stage.cell
        self.face = NONE  # the one that is pointed at
        self.kept = False  # it has been chosen
        self.spot = NONE  # the one that a guide asks for. All that is beside the point then dims
        self._badge_size = 9 * unit if cell > 18 else 0  # on the smallest it would hide the face
        # A wide panel has the cube in one half, and the cards and the other player in the other.
        self._apart = apart = (cell + 4) * (stage.width > 8 * cell)
        middle = desk.middle - apart
        left = middle - cell
        top = stage.height - 4 * cell - (stage.width > stage.height) * unit
        height = min(top - 10 * unit - 1, face + 5 * unit)
        y = (top + 11 * unit - height) // 2
        if apart:
            top = y = cell
        for card in range(2):
            Card(
                stage,
                left + 2 * apart + card * cell + 1 - card,
                y,
                height,
                view.cards[view.seat * 2 + card],
            )
        self.rival = stage.portrait(
            session.name(view.seat if view.opening and view.turn == view.seat else 1 - view.seat),
            desk.middle + apart,
            top + unit + 2 * apart,
        )
        y = stage.height - cell
        self.tray = stage.box(left + 1, y, 2 * cell - 2, cell, SILVER)
        self._faces = stage.sprite(stage.fronts, NONE, middle - face, top, 2, 3)
        self.change = stage.sprite(stage.fronts, NONE, middle - face, y, 2)
        self.marks = stage.sprite(stage.marks, NONE, left, top, 2, 3)
        self._badge = stage.icon(session.icon(1 - view.seat), left, top)
        self._arrow = stage.icon(ARROW, middle - 4 * unit - 1, y + (cell - 9 * unit) // 2)
        self._badge.show(False)
        self.show_change(NONE, NONE)

    def left(self, face: int) -> int:
        return self.marks.x + face % 2 * self.cell

    def top(self, face: int) -> int:
        return self.marks.y + face // 2 * self.cell

    def show(self, pose: int, rows: int = 3) -> None:
        """With NONE the hand is empty."""
        for face in range(2 * rows):
            self._faces.put(NONE if pose == NONE else FACES[pose // 6 * 6 + face], face)
            self.marks.put(NONE, face)
        self._badge.show(False)
        if pose != NONE:
            self.make_room()

    def make_room(self) -> None:
        self.rival.show(self._apart > 0)

    def show_change(self, before: int, now: int) -> None:
        """What was in the changed slot, and what is there. With NONE for both, nothing."""
        self.change.put(before | GREY)
        self.change.put(now | GREY, 1)
        self.tray.show(now != NONE)
        self._arrow.show(now != NONE)

    def cursor_tint(self) -> int:
        return DARK if self.spot == NONE else BRIGHT

    def point(self, face: int, kept: bool) -> None:
        """Mark the face that the other player would get, and light mine once it is `kept`."""
        self.face = face
        self.kept = kept
        for each in range(6):
            mark = FAR_FACE if each == face ^ 1 else LIT if kept and each == face else NONE
            self.marks.put(mark, each)
            tint = 0 if self.spot == NONE or self.spot == each else DIM
            if each == face:
                tint = BRIGHT if kept else self.cursor_tint()
            self._faces.put(self._faces.tiles[each] & 15 | tint, each)
        if self._badge_size:
            inset = self.cell - self._badge_size
            self._badge.move(
                self.left(face ^ 1) + (0 if face % 2 else inset), self.top(face) + inset
            )
            self._badge.show()
