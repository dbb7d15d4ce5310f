"""The grid screen: the two seats take turns."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.game import PUSHING
from handheld.ticks import since
from screens.acting import Acting
from screens.choosing import Choosing
from screens.desk import Desk
from screens.flow import BUSY, THINKING, linger
from screens.hand import Hand
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script

_PONDER_MS = const(300)  # even a quick computer takes this long, so that a child can follow


def run(app: App) -> Script[str]:
    app.pausable = True
    session = app.session
    view = session.view()
    desk = Desk(app.stage, session)
    desk.grid.show(view.side, view.locked)
    hand = Hand(app.stage, desk, session)
    choosing = Choosing(app, desk, hand)
    acting = Acting(app, desk, hand)
    while True:
        if view.turn != view.seat:
            yield from _wait_for_rival(app, desk)
        if session.news and view.turn == view.seat and not view.opening:
            yield from acting.arrival()
        session.news = False
        if view.phase == PUSHING and view.turn == view.seat:
            opening = view.opening
            leaving = yield from (choosing.opening() if opening else choosing.turn())
            yield from acting.push(0 if opening else session.cursor, leaving, choosing.helping)
        if session.next_scene() != "play":
            return session.next_scene()


def _wait_for_rival(app: App, desk: Desk) -> Script[None]:
    session = app.session
    rival = session.rival
    name = word("name." + session.name(session.view().turn))
    began = ticks_ms()
    remark, tune = rival.react()
    if tune:
        app.sound(tune)
    yield from desk.say(remark, name, BUSY)
    rival.prepare()
    while not session.hear():
        yield THINKING if rival.thinks else BUSY
    app.handheld.backlight.wake()
    yield from linger(max(_PONDER_MS - since(began), 1))
