"""The other seat at the far end of a cable. Loaded only while there is one."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
from engine.link.channel import BYE
from engine.link.game import LinkedGame
from handheld.uart import open_uart
from screens.seats import Seat
from screens.session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

    from engine.table import Table

# The others can do without the far end: nobody is pulled out of a menu or the reveal.
_NEED_THE_PEER = const(("play", "offer", "link_choose", "link_wait"))


class Cable(Seat):
    shares_screen = False

    def __init__(self, pins: tuple[Pin, Pin]) -> None:
        self.uart = open_uart(pins)
        self._received = bytearray(128)
        self._table: Table | None = None  # the session's
        self.link = LinkedGame()
        self.session: Session | None = None

    def next_move(self) -> int:
        return self.link.next_move()

    def note_move(self, move: int) -> None:
        self.link.note_move(move)

    def propose(self, move: int) -> None:
        self.link.cast_vote(move)

    def is_asked(self) -> bool:
        return self.link.vote != NONE

    def exchange(self) -> None:
        """Once a frame."""
        channel = self.link.channel
        now = ticks_ms()
        if self.uart.in_waiting:
            for index in range(self.uart.readinto(self._received) or 0):
                channel.receive(self._received[index], now)
        if channel.peer_restarted and self.session:
            self.session.hear()  # its last push may still wait here
        self.link.update()
        frame = channel.transmit(now)
        if frame:
            self.uart.write(frame)

    def steer(self, scene: str) -> str:
        """The scene that should show, given the one that would."""
        if scene not in _NEED_THE_PEER:
            return scene
        link = self.link
        if self.session and self.is_asked():
            self.session.hear()
        if link.channel.state >= BYE:
            return "link_end"
        if link.channel.may_offer():
            return "link_choose"
        if not (link.table and link.ready()) or self.is_asked():
            return "link_wait"
        if not self.session or self._table is not link.table:
            self._table = link.table
            self.session = Session(link.table, self, None, link.seat)  # it is never saved
        elif not scene.startswith("link"):
            return scene
        return self.session.next_scene()

    def close(self) -> None:
        channel = self.link.channel
        for _ in range(6):  # nobody stays for the answer, so say it often
            channel.end(BYE)
            self.uart.write(channel.transmit(ticks_ms()) or b"")
        self.unplug()

    def unplug(self) -> None:
        """Free the pins. Without a goodbye the other end waits, and this one can rejoin."""
        self.uart.deinit()
