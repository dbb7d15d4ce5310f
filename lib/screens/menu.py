"""A list to choose from."""

from __future__ import annotations

from micropython import const

from handheld.buttons import DOWN, START, UP, A, B
from screens.catalogue import POINTER
from screens.flow import READY
from screens.tunes import CHOOSE, GO_BACK, STEP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from screens.app import App
    from screens.flow import Script

BACK = -1


class Menu:
    """The entries stand at the heights `tops`, centred together between two margins."""

    def __init__(
        self,
        app: App,
        entries: Sequence[str],
        icons: Sequence[int],
        tops: Sequence[int],
        left: int = 0,
        right: int = 0,
    ) -> None:
        self.app = app
        stage = app.stage
        indent = 12 * stage.unit
        room = stage.width - left - indent - stage.unit
        self.rows = [stage.text(top, x=left + indent, width=room) for top in tops]
        self.say(entries)
        spare = max(room - max([row.width for row in self.rows]), 0)
        # Where the words leave no room for both, the pointer lies over the icon.
        apart = min(spare, 10 * stage.unit) if icons else 0
        left += max(spare - apart - right, 0) // 2
        self.icons = []
        for index, row in enumerate(self.rows):
            row.move(left + apart + indent, row.y)
            if icons:
                self.icons.append(stage.icon(icons[index], left + apart, row.y))
        self._pointer = stage.icon(POINTER, left, tops[0])

    def say(self, entries: Sequence[str]) -> None:
        for index in range(len(entries)):
            self.rows[index].say(entries[index], False)

    def choose(
        self, chosen: int = 0, each_frame: Callable[[int], None] | None = None
    ) -> Script[int]:
        """The index of the entry taken, or BACK."""
        while True:
            self._pointer.move(self._pointer.x, self.rows[chosen].y)
            press = 0
            while not (press == UP or press == DOWN or A <= press <= START):
                if each_frame:
                    each_frame(chosen)
                press = yield READY
            self.app.sound(STEP if press < A else GO_BACK if press == B else CHOOSE)
            if press >= A:
                return BACK if press == B else chosen
            chosen = (chosen + (1 if press == DOWN else -1)) % len(self.rows)
