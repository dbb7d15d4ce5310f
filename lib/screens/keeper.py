"""Decides when to save, which depends on what a write costs the chip."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
from engine.game import FINISHED, NEW_DEAL, REMATCH
from engine.journal import Journal
from engine.profile import Profile
from engine.save import pack
from handheld.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.table import Table
    from handheld import Handheld

_IDLE_SAVES_APART_MS = const(240000)  # or a player who ponders every turn would wear the flash


class Keeper:
    """A snapshot is written once the frame that caused it is on the screen."""

    def __init__(self, handheld: Handheld) -> None:
        self.profile = Profile()
        self.table: Table | None = None  # the saved game, whether or not it is being played
        self.newer = False  # a later version's save is there, and is not to be overwritten
        self.journal = Journal(handheld.nvm, handheld.nvm_appends) if handheld.nvm else None
        if self.journal and handheld.speaker:
            self.journal.before_erase = handheld.speaker.hush
        self._unsaved = self.due = False
        self._idle_save_at = ticks_ms() - _IDLE_SAVES_APART_MS

    def has_game(self) -> bool:
        return self.table is not None and self.table.views[0].phase != FINISHED

    def begin(self, table: Table, seats: list[int], head_start: int) -> None:
        """A new game takes the place of the saved one."""
        self.table = table
        self.profile.seats = bytearray(seats)
        self.profile.head_start = head_start
        self._open_game(table)
        self.note_change()

    def _open_game(self, table: Table) -> None:
        self.profile.helped = False
        table.record.start.scores[0] = table.record.game.scores[0] = self.profile.head_start
        table.update_views()

    def note_move(self, move: int) -> None:
        assert self.table
        view = self.table.views[0]
        finished = view.phase == FINISHED
        if finished and self.table.level != NONE:
            player = self.profile.players[self.profile.seats[0]]
            entry = self.table.level * 2 + view.scorer
            player.record[entry] = min(player.record[entry] + 1, 999)
            player.gold |= (view.scorer == 0 and not self.profile.helped) << self.table.level
        if move == REMATCH:
            self._open_game(self.table)
        # A snapshot at each deal keeps the moves that a restart has to replay few.
        anew = finished or move == NEW_DEAL or move == REMATCH or self._unsaved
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
                table = self.table if self.has_game() else None
                self.journal.add_snapshot(pack(self.profile, table), table is None)
