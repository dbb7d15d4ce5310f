"""Decides when to save, which depends on what a write costs the chip."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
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
        self.table: Table | None = None
        self._unsaved = False
        self._idle_save_at = ticks_ms() - _IDLE_SAVES_APART_MS
        self.journal = Journal(handheld.nvm, handheld.nvm_appends) if handheld.nvm else None

    def begin(self, table: Table) -> None:
        self.table = table
        self.note_change(True)

    def note_move(self, move: int) -> None:
        table = self.table
        journal = self.journal
        if not table:
            return
        view = table.views[0]
        finished = view.phase == FINISHED
        if finished and table.level != NONE:
            entry = table.level * 2 + view.scorer
            self.profile.record[entry] = min(self.profile.record[entry] + 1, 999)
        # A snapshot at each deal keeps the moves that a restart has to replay few.
        if finished or move == NEW_DEAL or self.newer or not journal or not journal.add_move(move):
            self.note_change(finished)
            if view.phase >= MATCHED:
                self.flush()

    def note_idle(self) -> None:
        if self._unsaved and since(self._idle_save_at) >= _IDLE_SAVES_APART_MS:
            self._idle_save_at = ticks_ms()
            self.flush()

    def note_change(self, between_games: bool = False) -> None:
        """Saves at once where that is cheap, and otherwise at the next `flush`."""
        self._unsaved = True
        if self.journal and self.journal.appends:
            self.flush(between_games)

    def flush(self, between_games: bool = False) -> None:
        if self._unsaved and self.journal and not self.newer:
            game = self.packed_game()
            self.journal.add_snapshot(pack_profile(self.profile) + game, between_games or not game)
        self._unsaved = False

    def packed_game(self) -> bytes:
        if not self.table:
            return self.parked
        return b"" if self.table.views[0].phase == FINISHED else pack_table(self.table)
