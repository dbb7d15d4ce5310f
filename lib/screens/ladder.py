"""The choice of an opponent: eight steps, each with the sticker that it has given."""

from __future__ import annotations

from micropython import const

from engine.profile import LADDER, LEVELS
from handheld.buttons import DOWN, RIGHT, A, B
from screens.catalogue import DOT, DUSK, ORANGE, SILVER, YELLOW
from screens.flow import FLOURISH, READY
from screens.menu import BACK
from screens.tunes import CHOOSE, GO_BACK, tune_of
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def _breather(app: App) -> Script[None]:
    if not app.stage.painter.is_new:
        yield FLOURISH


def ask_level(app: App, level: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    player = app.keeper.profile.player()
    stage.page(word("level.heading"), "level.footer")
    middle = stage.width // 2
    face = stage.portrait(LEVELS[level], middle - 41 * unit, 20 * unit)
    left = middle - 22 * unit
    room = stage.width - left
    name = stage.text(21 * unit, 1, YELLOW, left, room)
    rank = stage.text(32 * unit, 1, SILVER, left, room)
    record = stage.text(43 * unit, 1, SILVER, left, room)
    habit = stage.text(55 * unit, 2)
    steps = []
    for step, each in enumerate(LADDER):
        x = middle + (step - 4) * 14 * unit
        height = (2 + 2 * step) * unit
        top = stage.height - 14 * unit - height
        steps.append(stage.box(x, top, 13 * unit, height, DUSK))
        stage.icon(DOT + player.sticker(each), x + 2 * unit, top - 10 * unit)
    step = list(LADDER).index(level)
    while True:
        level = LADDER[step]
        steps[step].recolor(ORANGE)
        app.sound(tune_of(level))
        yield from _breather(app)  # the step answers the press, and the rest follows
        stage.portray(face, LEVELS[level])
        yield from _breather(app)
        name.say(word("name." + LEVELS[level]), False)
        rank.say(word("level." + LEVELS[level]), False)
        won, lost = player.record[2 * level : 2 * level + 2]
        record.say(word("level.record", won, won + lost) if won or lost else "", False)
        yield from _breather(app)
        habit.say(word("habit." + LEVELS[level]))
        press = 0
        while not 0 < press <= B:
            press = yield READY
        if press >= A:
            app.sound(CHOOSE if press == A else GO_BACK)
            return level if press == A else BACK
        steps[step].recolor(DUSK)
        # Down goes on as in any list, so that right and down alone reach every step.
        step = (step + (1 if press == RIGHT or press == DOWN else -1)) % len(LADDER)
