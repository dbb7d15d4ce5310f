"""A round that will not end: offers a fresh deal."""

from __future__ import annotations

from micropython import const

from engine.game import NEW_DEAL, PLAY_ON
from screens import modules
from screens.catalogue import ARROW, CLOCK, CROSS, CUBE, GLASS, PLAY, STAR
from screens.flow import BUSY
from screens.menu import Menu
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    stage = app.stage
    stage.page(word("offer.heading"))
    for sign, x in ((CLOCK, -33), (ARROW, -21), (CUBE, -9), (STAR, 14), (CROSS, 24)):
        stage.icon(sign, stage.width // 2 + x * stage.unit, 20 * stage.unit)
    question = stage.text(31 * stage.unit, 3)
    # Playing on comes first, so that a hasty A throws no round away.
    entries = [word("offer.play_on"), word("offer.fresh_deal"), word("offer.review")]
    # Placed by hand: with the layout's library, too much would have to load after a turn.
    tops = [top * stage.unit for top in (67, 80, 93)]
    options = Menu(app, entries, (PLAY, CUBE, GLASS), tops)
    yield BUSY  # the screen answers first, and the question follows once its library has loaded
    modules.wrapping().paragraph(question, word("offer.question"))
    choice = yield from options.choose()
    app.session.wants_review = choice == 2
    return app.session.propose(NEW_DEAL if choice > 0 else PLAY_ON)
