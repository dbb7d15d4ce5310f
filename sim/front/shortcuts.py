"""Takes a simulated handheld straight to a game or a review, as one could at a board's REPL."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from engine.cubes import NONE
from engine.game import NEW_DEAL, STANDARD
from engine.record import Record
from sim.device.simulator import Simulator
from sim.errors import UserError


def _show(simulator: Simulator, session: Any) -> None:
    simulator.app.session = session
    simulator.app.turn_to(session.next_scene())
    simulator.step()


def _new_table(simulator: Simulator, level: int) -> Any:
    simulator.settle()
    return simulator.loader.module("screens.seating").new_table(STANDARD, level)


def open_game(simulator: Simulator, level: int) -> None:
    """Against a level, or with NONE for two people."""
    table = _new_table(simulator, level)
    keeper = simulator.app.keeper
    if keeper.has_game():
        print("cubematch: the saved game stays as it is, so this one is not saved", file=sys.stderr)
        keeper = None
    else:
        chosen = keeper.profile.chosen
        keeper.begin(table, [chosen, int(not chosen)], 0)
    _show(simulator, simulator.loader.module("screens.seating").session_at(table, keeper))


def open_bot_game(simulator: Simulator, name: str, make_bot: Callable[[], Any]) -> None:
    """It is never saved, as a save could not bring the bot back."""
    table = _new_table(simulator, NONE)
    view = table.views[1]
    load = simulator.loader.module
    seat_type: Any = load("screens.seats").Seat

    def side() -> tuple[int | None, ...]:
        return tuple(None if symbol == NONE else symbol for symbol in view.side)

    class BotSeat(seat_type):  # type: ignore[misc]
        name = "normal"
        shares_screen = False
        thinks = True

        def note_move(self, move: int) -> None:
            if move < NEW_DEAL and view.locked == NONE:  # the opening push
                self._bot = make_bot()
                seed = int.from_bytes(simulator.chip.noise(3), "big")
                self._bot.start(side(), tuple(view.cards[2:]), seed)

        def next_move(self) -> int:
            if self.is_asked():
                return int(super().next_move())
            if view.opening:
                return 0
            locked = None if view.locked == NONE else view.locked
            cell, face = self._bot.move(side(), view.hand // 6, locked)
            try:
                table.record.game.round.check(cell, face)
            except ValueError as refusal:
                raise UserError(f"{name} played the illegal move {cell, face}: {refusal}") from None
            return int(cell * 6 + face)

    _show(simulator, load("screens.session").Session(table, BotSeat(), None))


def open_review(simulator: Simulator, record: Record) -> None:
    """Leaving the review starts it again."""
    table = _new_table(simulator, NONE)
    session = simulator.loader.module("screens.seating").session_at(table, None)
    session.look_back = lambda review_type: review_type(record)
    session.next_scene = session.go_on = lambda: "review"
    _show(simulator, session)
