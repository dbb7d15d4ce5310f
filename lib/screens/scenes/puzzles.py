"""The choice of a puzzle: a row for each idea."""

from __future__ import annotations

from micropython import const

from engine.profile import IDEAS, PER_SET, SETS
from handheld.buttons import A, B
from screens.catalogue import DOT, GAP, LINE, LOCK, MASK, ORANGE, ROBOT, TICK, TWO_STEPS, YELLOW
from screens.flow import FLOURISH, READY, moved
from screens.tunes import CHOOSE, GO_BACK, STEP
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    app.keeper.flush()
    stage = app.stage
    unit = stage.unit
    solved = app.keeper.profile.player().solved
    stage.page(word("title.puzzles"))
    idea = stage.text(stage.height - 25 * unit, 1, YELLOW)
    left = stage.width // 2 - 38 * unit
    top = 19 * unit
    pitch = (stage.height - 45 * unit) // SETS
    cursor = stage.box(0, 0, 11 * unit, 11 * unit, ORANGE)
    chosen = 0
    for number in range(SETS * PER_SET - 1, -1, -1):
        row, column = divmod(number, PER_SET)
        done = solved[row] >> column & 1
        y = top + row * pitch + unit
        stage.icon(TICK if done else DOT, left + (column * 13 + 1) * unit, y)
        if not column:
            stage.icon((LINE, GAP, LOCK, ROBOT, MASK, TWO_STEPS)[row], left - 14 * unit, y)
        if not done:
            chosen = number
    while True:
        cursor.move(left + chosen % PER_SET * 13 * unit, top + chosen // PER_SET * pitch)
        if not stage.painter.is_new:
            yield FLOURISH
        idea.say(word("puzzle." + IDEAS[chosen // PER_SET]))
        press = 0
        while not 0 < press <= B:
            press = yield READY
        app.sound(STEP if press < A else CHOOSE if press == A else GO_BACK)
        if press >= A:
            app.puzzle = chosen
            return "puzzle" if press == A else "title"
        chosen = moved(chosen, press, PER_SET, SETS)
