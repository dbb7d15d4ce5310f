"""Decides when to save, which depends on what a write costs the chip."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.game import FINISHED, MATCHED, NEW_DEAL
from engine.journal import Journal
from engine.save import Profile, pack_profile, pack_table
from handheld.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.table import Table
    from handheld import Handheld

_IDLE_SAVES_APART_MS = const(240000)  # or a player who ponders every turn would wear the flash


class Keeper:
    def __init__(self, handheld: Handheld) -> None:
        self.profile = Profile()
        self.parked = b""  # the saved game, packed, while it is not being played
        self.newer = False  # a later version's save is there, and is not to be overwritten
        self._table: Table | None = None
        self._unsaved = False
        self._idle_save_at = ticks_ms() - _IDLE_SAVES_APART_MS
        self._journal = None
        if handheld.nvm:
            from engine import restore

            self._journal = Journal(handheld.nvm, handheld.nvm_appends)
            try:
                self.profile, self._table = restore.load(self._journal)
            except restore.NewerSave:
                self.newer = True
            self.park()

    def begin(self, table: Table) -> None:
        """A new game takes the place of the saved one."""
        self._table = table
        self._unsaved = True
        if self._journal and self._journal.appends:
            self.flush(True)

    def resume(self) -> Table:
        from engine.restore import unpack_table

        self._table = unpack_table(self.parked)
        assert self._table
        return self._table

    def park(self) -> None:
        self.parked = self._packed_game()
        self._table = None

    def note_move(self, move: int) -> None:
        table = self._table
        journal = self._journal
        if not table:
            return
        view = table.views[0]
        finished = view.phase == FINISHED
        if finished and table.level * 2 < len(self.profile.record):
            entry = table.level * 2 + view.scorer
            self.profile.record[entry] = min(self.profile.record[entry] + 1, 999)
        # A snapshot at each deal keeps the moves that a restart has to replay few.
        if finished or move == NEW_DEAL or self.newer or not journal or not journal.add_move(move):
            self._unsaved = True
            if view.phase >= MATCHED or (journal and journal.appends):
                self.flush(finished)

    def note_idle(self) -> None:
        if self._unsaved and since(self._idle_save_at) >= _IDLE_SAVES_APART_MS:
            self._idle_save_at = ticks_ms()
            self.flush()

    def save_profile(self) -> None:
        self._unsaved = True
        self.flush()

    def flush(self, between_games: bool = False) -> None:
        if self._unsaved and self._journal and not self.newer:
            game = self._packed_game()
            self._journal.add_snapshot(pack_profile(self.profile) + game, between_games or not game)
        self._unsaved = False

    def _packed_game(self) -> bytes:
        if not self._table:
            return self.parked
        return b"" if self._table.views[0].phase == FINISHED else pack_table(self._table)
