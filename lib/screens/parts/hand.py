"""The cube in hand, as three rows of two opposite faces, and what changed on this side."""

from __future__ import annotations

from engine.cubes import FACES, NONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid
    from vectorio import Rectangle


class Hand:
    # `play_layout` draws these.
    faces: Group
    change: Group
    figures: list[TileGrid]  # the six faces, then what was in the changed slot and what is there
    glow: Rectangle
    badge: TileGrid

    def __init__(self, left: int, top: int, pitch: int, badge_inset: int) -> None:
        self._left = left
        self._top = top
        self._pitch = pitch
        self._badge_inset = badge_inset

    def left(self, face: int) -> int:
        return self._left + face % 2 * self._pitch

    def top(self, face: int) -> int:
        return self._top + face // 2 * self._pitch

    def show(self, pose: int) -> None:
        for face in range(6):
            self.figures[face][0] = FACES[pose // 6 * 6 + face]
        self.faces.hidden = False
        self.glow.hidden = True  # the firmware shows a group's shapes along with it

    def show_change(self, was: int, now: int) -> None:
        self.figures[6][0] = was
        self.figures[7][0] = now
        self.change.hidden = False

    def point(self, face: int) -> None:
        """Put the other player's badge on the face that they would get."""
        self.badge.x = self.left(face ^ 1) + (0 if face % 2 else self._badge_inset)
        self.badge.y = self.top(face) + self._badge_inset

    def keep(self, face: int) -> None:
        """Light the chosen face, or none with NONE."""
        self.glow.hidden = face == NONE
        if face != NONE:
            self.glow.x = self.left(face)
            self.glow.y = self.top(face)
