"""A round that will not end: offers a fresh deal."""

from __future__ import annotations

from engine.game import NEW_DEAL, PLAY_ON
from screens.parts.menu import choose
from screens.parts.page import page
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    stage = app.stage
    page(stage, word("offer.heading"))
    stage.text(25 * stage.unit, 3).say(word("offer.question"))
    # Playing on comes first, so that a hasty A throws no round away.
    entries = [word("offer.play_on"), word("offer.fresh_deal")]
    choice = yield from choose(app, entries, 68 * stage.unit)
    move = NEW_DEAL if choice == 1 else PLAY_ON
    if app.cable:
        app.cable.link.cast_vote(move)
        return "link_wait"
    app.session.play(move)
    return app.session.next_scene()
