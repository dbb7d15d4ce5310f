"""A few pages of rules, each with a picture."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from handheld.buttons import LEFT, RIGHT, A, B
from screens import modules
from screens.card import Card
from screens.catalogue import ARROW, HOLE, LIT, LOCKED, STAR
from screens.flow import READY
from screens.tunes import STEP
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script
    from screens.stage import Stage

_ICON = const(100)
_CARD = const(101)
_POINTING = (_ICON, ARROW)
# Each picture is a row of (kind, tile): a cube under that mark, or one of the two above.
_PAGES = (
    ("goal", ((LIT, 0),) * 5),
    ("push", ((NONE, 1), _POINTING, (NONE, 2), _POINTING, (NONE, 2))),
    ("lock", ((NONE, 3), (LOCKED, 5), (NONE, 4))),
    ("gap", ((NONE, HOLE),) + ((NONE, 13),) * 4),
    ("cards", ((LIT, 0), (_CARD, 0), _POINTING, (_ICON, STAR), (_ICON, STAR))),
    ("quick", ((_CARD, NONE),) * 2),
)


def run(app: App) -> Script[str]:
    stage = app.stage
    number = 0
    paragraph = modules.wrapping().paragraph  # only now, so that a pause has room for this scene
    while 0 <= number < len(_PAGES):
        name, picture = _PAGES[number]
        stage.page(word("rules.%s_heading" % name), "rules.footer", number + 1, len(_PAGES))
        for place in range(len(picture)):
            x = (stage.width - len(picture) * stage.cell) // 2 + place * stage.cell
            draw(stage, x, 22 * stage.unit, *picture[place])
        paragraph(stage.text(49 * stage.unit, 5), word("rules.%s_text" % name))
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


def draw(stage: Stage, x: int, y: int, kind: int, tile: int) -> None:
    if kind == _CARD:
        Card(stage, x + 1, y - stage.unit, stage.face + 5 * stage.unit, tile)
    elif kind == _ICON:
        inset = (stage.cell - stage.icons.height) // 2
        stage.icon(tile, x + inset, y + inset)
    else:
        stage.sprite(stage.cast, tile, x, y).solid = True
        stage.sprite(stage.marks, kind, x, y)
