"""The cube in hand, as three rows of two opposite faces, and what changed on this side."""

from __future__ import annotations

from displayio import Group

from engine.cubes import FACES, NONE
from screens.sheets import ARROW, CREAM, SILVER, TAN, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.stage import Stage


class Hand:
    def __init__(self, stage: Stage, middle: int, top: int, their_icon: int) -> None:
        cast = stage.cast
        unit = stage.unit
        self._pitch = pitch = stage.cubes.extra[2] + unit
        self._left = middle - pitch
        self._top = top
        self._inset = (pitch - unit - cast.width) // 2
        first = len(stage.root)
        for row in range(3):
            stage.box(self._left, top + row * pitch, 2 * pitch - unit, pitch - unit, CREAM)
            stage.box(middle - unit, top + row * pitch, unit, pitch - unit, TAN)
        self._glow = stage.box(self._left, top, pitch - unit, pitch - unit, YELLOW)
        self._glow.hidden = True
        self._faces = [
            stage.sprite(cast, 0, self.left(face) + self._inset, self.top(face) + self._inset)
            for face in range(6)
        ]
        self._theirs = stage.sprite(stage.icons, their_icon, 0, -stage.height)
        self._corner = pitch - stage.icons.width
        self.faces = _gather(stage, first)

        first = len(stage.root)
        y = (top + 3 * pitch + stage.height - cast.height) // 2
        spread = pitch - cast.width
        stage.box(self._left - unit, y - unit, 2 * pitch + unit, cast.height + 2 * unit, SILVER)
        self._was = stage.sprite(cast, 0, middle - spread - cast.width, y)
        self._now = stage.sprite(cast, 0, middle + spread, y)
        stage.sprite(stage.icons, ARROW, middle - 4 * unit, y + cast.height // 2 - 4 * unit)
        self.change = _gather(stage, first)

    def left(self, face: int) -> int:
        return self._left + face % 2 * self._pitch

    def top(self, face: int) -> int:
        return self._top + face // 2 * self._pitch

    def show(self, pose: int) -> None:
        for face in range(6):
            self._faces[face][0] = FACES[pose // 6 * 6 + face]
        self.faces.hidden = False

    def show_change(self, was: int, now: int) -> None:
        self._was[0] = was
        self._now[0] = now
        self.change.hidden = False

    def point(self, face: int) -> None:
        """Put the other player's badge on the face that they would get."""
        self._theirs.x = self.left(face ^ 1) + (0 if face % 2 else self._corner)
        self._theirs.y = self.top(face) + self._corner

    def keep(self, face: int) -> None:
        """Light the chosen face, or none with NONE."""
        self._glow.hidden = face == NONE
        if face != NONE:
            self._glow.x = self.left(face)
            self._glow.y = self.top(face)


def _gather(stage: Stage, first: int) -> Group:
    """Move the newest layers into a hidden group, so that they come and go together."""
    group = Group()
    while len(stage.root) > first:
        group.append(stage.root.pop(first))
    group.hidden = True
    stage.root.append(group)
    return group
