"""What the screens of a round share: the grid, a line of advice, and the panel's score."""

from __future__ import annotations

from micropython import const

from engine.game import STANDARD
from screens.catalogue import DUSK, YELLOW
from screens.flow import SHOW
from screens.grid import Grid
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.flow import Script
    from screens.session import Session
    from screens.stage import Stage


class Desk:
    def __init__(self, stage: Stage, session: Session) -> None:
        self.session = session
        self.unit = unit = stage.unit
        edge = 5 * stage.cell
        self.middle = (edge + stage.width) // 2  # of the panel
        stage.box(edge, 0, stage.width - edge, stage.height, DUSK)
        self.grid = Grid(stage, 0, 0, stage.cast, stage.marks)
        if stage.height - edge < 2 * stage.cell:
            self.advice = [stage.text(edge + (stage.height - edge - 9 * unit) // 2, width=edge)]
        else:  # with two lines there is room for margins
            self.advice = [
                stage.text(edge + stage.cell + y * unit, x=2 * unit, width=edge - 4 * unit)
                for y in (-10, 1)
            ]
        view = session.view()
        self.first = view.seat  # the holder's own score comes first
        self.scores = []
        for seat in range(2):
            x = self.score_left(seat)
            if view.kind == STANDARD or (seat == view.seat and not view.five):
                stage.icon(session.icon(seat), x, unit)
            self.scores.append(stage.text(unit, 1, YELLOW, x + 10 * unit, 6 * unit))
        self.show_score(view.scores)

    def say(self, key: str, filling: str = "", mood: int = SHOW) -> Script[None]:
        """Shows what has changed so far, and then the advice, a line in each frame."""
        yield mood
        words = word(key, filling) if key else ""
        rows = self.advice[0].split(words) if len(self.advice) > 1 else [words]
        for index in range(len(self.advice)):
            self.advice[index].say(rows[index] if index < len(rows) else "")
            yield mood

    def say_at_once(self, key: str, filling: str = "") -> None:
        for _ in self.say(key, filling):
            pass

    def score_left(self, seat: int) -> int:
        if self.session.view().kind != STANDARD:
            return self.middle - 4 * self.unit
        return self.middle + (-16 if seat == self.first else 1) * self.unit

    def show_score(self, scores: bytearray) -> None:
        if self.session.view().kind == STANDARD:
            for seat in range(2):
                self.scores[seat].say(str(scores[seat]), False)
