"""A round that will not end: offers a fresh deal."""

from __future__ import annotations

from micropython import const

from engine.game import NEW_DEAL, PLAY_ON
from screens.catalogue import CUBE, GLASS, PLAY
from screens.page import menu
from screens.paragraph import paragraph
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    stage = app.stage
    stage.page(word("offer.heading"))
    paragraph(stage.text(25 * stage.unit, 3), word("offer.question"))
    # Playing on comes first, so that a hasty A throws no round away.
    entries = [word("offer.play_on"), word("offer.fresh_deal"), word("offer.review")]
    choice = yield from menu(app, entries, (PLAY, CUBE, GLASS), 60, 104).choose()
    app.session.wants_review = choice == 2
    return app.session.propose(NEW_DEAL if choice > 0 else PLAY_ON)
