"""A few pages of rules, each with a picture."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from handheld.buttons import LEFT, RIGHT, A, B
from screens.flow import READY
from screens.parts.card import Card
from screens.parts.page import page
from screens.sheets import ARROW, BARRED, CUBE, HOLE, INK, LIT, LOCK, STAR, Sheet
from screens.tunes import STEP
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage

_POINTING = const(4)
_CARD = const(5)
_POINT = const(6)
# Each picture is a row of (what, symbol): a cube's tile, or one of the three above.
_PAGES = (
    ("goal", ((LIT, 0),) * 5),
    ("push", ((CUBE, 1), (_POINTING, 0), (HOLE, 0), (_POINTING, 0), (CUBE, 2))),
    ("lock", ((CUBE, 3), (BARRED, 5), (CUBE, 4))),
    ("gap", ((HOLE, 0),) + ((CUBE, 13),) * 4),
    ("cards", ((LIT, 0), (_CARD, 0), (_POINTING, 0), (_POINT, 0), (_POINT, 0))),
    ("quick", ((_CARD, NONE),) * 2),
)


def run(app: App) -> Script[str]:
    stage = app.stage
    number = 0
    while 0 <= number < len(_PAGES):
        name, picture = _PAGES[number]
        page(stage, word("rules.%s_heading" % name), "rules.footer", number + 1, len(_PAGES))
        stage.load_cubes()
        for place in range(len(picture)):
            x = (stage.width - len(picture) * stage.cell) // 2 + place * stage.cell
            _draw(stage, x, 21 * stage.unit, *picture[place])
        stage.text(49 * stage.unit, 5).say(word("rules.%s_text" % name))
        press = 0
        while not LEFT <= press <= B:
            press = yield READY
        app.sound(STEP)
        if press == B:
            break
        number = (
            number + 1 if press == A else (number + (1 if press == RIGHT else -1)) % len(_PAGES)
        )
    return "pause"


def _draw(stage: Stage, x: int, y: int, what: int, symbol: int) -> None:
    inset = stage.cell - stage.icons.width
    if what == _CARD:
        Card(stage, Sheet("cards%d" % stage.cell), x + stage.unit, y - stage.unit, symbol)
    elif what >= _POINTING:
        stage.sprite(stage.icons, STAR if what == _POINT else ARROW, x + inset // 2, y + inset // 2)
    else:
        stage.box(
            x - stage.unit, y - stage.unit, stage.cell + stage.unit, stage.cell + stage.unit, INK
        )
        stage.sprite(stage.cubes, what, x, y)
        if what != HOLE:
            stage.sprite(stage.cast, symbol, x + stage.cubes.extra[0], y + stage.cubes.extra[1])
        if what == BARRED:
            stage.sprite(stage.icons, LOCK, x + inset, y + inset)
