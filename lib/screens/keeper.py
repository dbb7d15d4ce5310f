"""Decides when to save, which depends on what a write costs the chip."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
from engine.journal import Journal
from engine.profile import Profile
from engine.save import pack
from handheld.ticks import since
from screens import modules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.table import Table
    from handheld import Handheld

_IDLE_SAVES_APART_MS = const(240000)  # or a player who ponders every turn would wear the flash


class Keeper:
    """A snapshot is written once the frame that caused it is on the screen."""

    def __init__(self, handheld: Handheld) -> None:
        self.profile = Profile()
        self.game = b""  # the saved game as it was read, until it is unpacked
        self.table: Table | None = None  # and from then on, whether or not it is being played
        self.newer = False  # a later version's save is there, and is not to be overwritten
        self.journal = Journal(handheld.nvm, handheld.nvm_appends) if handheld.nvm else None
        if self.journal and handheld.speaker:
            self.journal.before_erase = handheld.speaker.hush
        self._unsaved = self.due = False
        self._idle_save_at = ticks_ms() - _IDLE_SAVES_APART_MS

    def has_game(self) -> bool:
        return not self.table.is_over() if self.table else bool(self.game)

    def unpack(self) -> None:
        """It takes the rules' code and a replay, for which the title does not wait."""
        if self.game:
            self.table = modules.packing().unpack_table(self.game)
            self.game = b""

    def begin(self, table: Table, seats: list[int], head_start: int) -> None:
        """A new game takes the place of the saved one."""
        self.game = b""
        self.table = table
        self.profile.seats = bytearray(seats)
        self.profile.head_start = head_start
        self.open_game(table)
        self.note_change()

    def open_game(self, table: Table) -> None:
        self.profile.helped = False
        table.record.start.scores[0] = table.record.game.scores[0] = self.profile.head_start
        table.update_views()

    def note_move(self, move: int) -> None:
        assert self.table
        view = self.table.views[0]
        finished = self.table.is_over()
        if finished and self.table.level != NONE:
            player = self.profile.players[self.profile.seats[0]]
            entry = self.table.level * 2 + view.scorer
            player.record[entry] = min(player.record[entry] + 1, 999)
            player.gold |= (view.scorer == 0 and not self.profile.helped) << self.table.level
        # A snapshot at each deal keeps the moves that a restart has to replay few.
        anew = finished or not self.table.record.length or self._unsaved
        if anew or self.newer or not self.journal or not self.journal.add_move(move):
            self.note_change()

    def note_idle(self) -> None:
        if self._unsaved and since(self._idle_save_at) >= _IDLE_SAVES_APART_MS:
            self._idle_save_at = ticks_ms()
            self.flush()

    def note_change(self) -> None:
        """Saves in this frame where that is cheap, and otherwise at the next `flush`."""
        self._unsaved = True
        if self.journal and self.journal.appends:
            self.flush()

    def flush(self) -> None:
        self.due = self._unsaved

    def write(self) -> None:
        if self.due:
            self._unsaved = self.due = False
            if self.journal and not self.newer:
                game = self.game
                if self.table and self.has_game():
                    game = modules.packing().pack_table(self.table)
                self.journal.add_snapshot(pack(self.profile, game), not game)
