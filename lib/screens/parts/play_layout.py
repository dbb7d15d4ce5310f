"""Builds the grid screen. That is done once, so this code can leave the heap again."""

from __future__ import annotations

from displayio import Group

from screens.parts.card import Card
from screens.parts.desk import Desk
from screens.parts.hand import Hand
from screens.sheets import ARROW, CREAM, SILVER, TAN, YELLOW, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from screens.app import App
    from screens.parts.grid import Grid
    from screens.stage import Stage
    from screens.text import Text


def build(app: App) -> tuple[Grid, Text, Hand, TileGrid]:
    """The grid, the advice, the hand, and the other player's portrait, which shares its place."""
    stage = app.stage
    unit = stage.unit
    view = app.session.view()
    desk = Desk(app)
    desk.show_score(view.scores)
    desk.grid.show(view.side, view.locked)
    cards = Sheet("cards%d" % stage.cell)
    top = 13 * unit
    for card in range(2):
        x = desk.middle + (card - 1) * (cards.width + unit)
        Card(stage, cards, x, top, view.cards[view.seat * 2 + card])
    top += cards.height + (7 if stage.width == stage.height else 4) * unit
    hand = _build_hand(stage, desk.middle, top, desk.icon(1 - view.seat))
    rival = stage.picture(app.session.name(1 - view.seat), desk.middle, top + 8 * unit)
    return desk.grid, desk.advice, hand, rival


def _build_hand(stage: Stage, middle: int, top: int, their_icon: int) -> Hand:
    cast = stage.cast
    unit = stage.unit
    size = stage.cubes.extra[2]
    pitch = size + unit
    left = middle - pitch
    hand = Hand(left, top, pitch, pitch - stage.icons.width)

    first = len(stage.root)
    for row in range(3):
        stage.box(left, top + row * pitch, pitch + size, size, CREAM)
    stage.box(left + size, top, unit, 2 * pitch + size, TAN)
    hand.glow = stage.box(left, top, size, size, YELLOW)
    inset = (size - cast.width) // 2
    hand.figures = [
        stage.sprite(cast, 0, hand.left(n) + inset, hand.top(n) + inset) for n in range(6)
    ]
    hand.badge = stage.sprite(stage.icons, their_icon, 0, -stage.height)
    hand.faces = _gather(stage, first)

    first = len(stage.root)
    y = (top + 3 * pitch + stage.height - cast.height) // 2
    stage.box(left - unit, y - unit, 2 * pitch + unit, cast.height + 2 * unit, SILVER)
    hand.figures += [stage.sprite(cast, 0, x, y) for x in (left, middle + size - cast.width)]
    stage.sprite(stage.icons, ARROW, middle - 5 * unit, y + cast.height // 2 - 4 * unit)
    hand.change = _gather(stage, first)
    return hand


def _gather(stage: Stage, first: int) -> Group:
    """Move the newest layers into a hidden group, so that they come and go together."""
    group = Group()
    while len(stage.root) > first:
        group.append(stage.root.pop(first))
    group.hidden = True
    stage.root.append(group)
    return group
