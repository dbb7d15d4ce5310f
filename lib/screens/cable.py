"""Joins a linked game to the serial port and to the scenes. Loaded only while there is one."""

from __future__ import annotations

from supervisor import ticks_ms

from engine.cubes import NONE
from engine.link.channel import BYE
from engine.link.game import LinkedGame
from handheld.uart import open_uart
from screens.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from screens.app import App

# The others can do without the far end: nobody is pulled out of a menu or the reveal.
_NEED_THE_PEER = ("play", "offer", "link_choose", "link_wait")


class Cable:
    def __init__(self, app: App) -> None:
        assert app.handheld.link_pins
        self._app = app
        self._uart = open_uart(app.handheld.link_pins)
        self._received = bytearray(128)
        self.link = LinkedGame()

    def exchange(self) -> None:
        """Once a frame."""
        channel = self.link.channel
        now = ticks_ms()
        if self._uart.in_waiting:
            for index in range(self._uart.readinto(self._received) or 0):
                channel.receive(self._received[index], now)
        self.link.update()
        frame = channel.transmit(now)
        if frame:
            self._uart.write(frame)

    def steer(self, scene: str) -> str:
        """The scene that should show, given the one that would."""
        if scene not in _NEED_THE_PEER:
            return scene
        app = self._app
        link = self.link
        if link.vote != NONE:
            link.advance()
        if link.channel.state >= BYE:
            return "link_end"
        if link.channel.may_offer():
            return "link_choose"
        if not (link.table and link.ready() and link.vote == NONE):
            return "link_wait"
        if not app.session or app.session.table is not link.table:
            app.session = Session(link.table, link.note_move, link.seat)
        elif not scene.startswith("link"):
            return scene
        return app.session.next_scene()

    def close(self) -> None:
        channel = self.link.channel
        for _ in range(6):  # nobody stays for the answer, so say it often
            channel.end(BYE)
            self._uart.write(channel.transmit(ticks_ms()) or b"")
        self.unplug()

    def unplug(self) -> None:
        """Free the pins. Without a goodbye the other end waits, and this one can rejoin."""
        self._uart.deinit()
