"""How long the game takes to answer, on the modelled clock."""

from __future__ import annotations

import statistics
import threading
from dataclasses import dataclass, field

from sim.device.simulator import Simulator
from sim.lab.autoplay import Player
from sim.lab.bench import Figure, scenarios
from sim.lab.bench.clock import Clock
from sim.ship.boards import BOARDS

_BOARD = "pimoroni_picosystem"
_DIRECTIONS = ("up", "down", "left", "right")
_KEY_SCAN_MS = 3.5  # half of a scan, and half of a nap between two looks at the keys
_LONGEST_REST_MS = 20
_REACTION_MS = 250  # nobody presses sooner after a new screen


@dataclass
class Timings:
    steps: list[float] = field(default_factory=list)
    screens: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    thoughts: list[float] = field(default_factory=list)
    slices: list[float] = field(default_factory=list)


class Stopwatch(Simulator):
    """A frame lasts from its look at the keys to its last pixel."""

    def __init__(self, nvm: bytearray | None = None) -> None:
        self.clock = Clock()
        threading.settrace(self.clock)
        try:
            super().__init__(BOARDS[_BOARD], seed=1, nvm=nvm)
        finally:
            threading.settrace(None)
        self.clock.simulator = self
        self.timings = Timings()
        self.painted_at = 0.0
        self._pressed = ""
        self._thought = self._shown_at = self._overrun = 0.0
        receive = self.panel.receive

        def note_pixels(command: int, data: object) -> None:
            receive(command, data)
            self.painted_at = self.chip.now

        self.panel.receive = note_pixels  # type: ignore[method-assign]

    def tap(self, button: str) -> None:
        self.wait(round(self._shown_at + _REACTION_MS - self.chip.now))
        super().tap(button)

    def hold(self, button: str, down: bool = True) -> None:
        self._pressed = button if down else ""
        super().hold(button, down)

    def _run_frame(self) -> None:
        if not self.app:
            return super()._run_frame()
        began, things = self.chip.now, self.app.stage.painter.things
        thinking = self._is_in("THINKING") and self.app.scene == "play"  # a review thinks too
        super()._run_frame()
        timings = self.timings
        if thinking and self._is_in("THINKING"):
            timings.slices.append(self.chip.now - began)
            self._thought += timings.slices[-1]
        elif self._thought:
            timings.thoughts.append(self._thought)
            self._thought = 0
        took = self.painted_at - began
        if things is not self.app.stage.painter.things:
            timings.screens.append(took + (self._overrun or _KEY_SCAN_MS))
            self._shown_at = self.painted_at
        elif took > 0 and self._pressed in _DIRECTIONS:
            timings.steps.append(took + _KEY_SCAN_MS)
        elif took > 0:
            timings.frames.append(took)
        # Loading during a pause counts towards the next screen, if that follows straight on.
        unseen = took <= 0 and self._is_in("SHOW") and self.chip.now - began > _LONGEST_REST_MS
        self._overrun = self.chip.now - began if unseen else 0.0
        self._pressed = ""
        return None


def _most(times: list[float], of_100: int) -> int:
    return round(statistics.quantiles(times, n=100, method="inclusive")[of_100 - 1])


def figures() -> list[Figure]:
    board = Stopwatch()
    with board:
        board.smooth = True
        player = Player(board)
        scenarios.everything(player)
        player.start("expert")
        player.press("a")
    again = Stopwatch(board.chip.flash)
    with again:
        again.step(2)
    times = board.timings
    return [
        Figure("A cursor or menu step, 95 of 100", _most(times.steps, 95), 33, "ms"),
        Figure("A new screen, median", _most(times.screens, 50), 150, "ms"),
        Figure("A new screen, slowest", round(max(times.screens)), 250, "ms"),
        Figure("An animation frame, 99 of 100", _most(times.frames, 99), 34, "ms"),
        Figure("From code.py to the title, with a save", round(again.painted_at), 700, "ms"),
        Figure("Expert's think time, 99 of 100", _most(times.thoughts, 99), 1000, "ms"),
        Figure("Expert's longest slice", round(max(times.slices)), 20, "ms"),
        Figure("Python call depth", board.clock.deepest, 16, "frames"),
    ]
