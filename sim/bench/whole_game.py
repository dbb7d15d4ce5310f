"""The whole game's heap, allocation, pixels and call depth."""

from __future__ import annotations

import threading
from types import FrameType

from sim.autoplay import Player
from sim.bench import Figure, scenarios
from sim.bench.replay import Recording
from sim.boards import BOARDS
from sim.bytecode import MICROPYTHON
from sim.shipping import drive_files
from sim.simulator import Simulator
from sim.wires import Wire

_COLLECT_EVERY = 50  # frames
_DIRECTIONS = ("up", "down", "left", "right")


def heap(board: str) -> tuple[int, int]:
    """The most live bytes after any frame, and the most allocated by an idle one."""
    with Simulator(BOARDS[board], seed=1) as simulator:
        simulator.chip.wire = Wire()
        recording = Recording(simulator)
        scenarios.everything(Player(simulator))
    with recording.load(drive_files(MICROPYTHON, drivers=False)) as python:
        empty = peak = python.live_heap()
        python.run("probe.start()")
        frame = 0
        while frame < recording.frames:
            frame = int(python.run(f"probe.run({recording.frames}, {peak}); print(probe.frame)"))
            peak = max(peak, python.live_heap())
        recording.check_outcome(python)
        idle_frames, idle = map(
            int, python.run("print(probe.idle_frames, probe.idle_allocation)").split()
        )
    if not idle_frames:
        raise RuntimeError("no idle frame was measured")
    return peak - empty, idle


def growth() -> Figure:
    """From one title screen to another. A name or letter stays in the heap from its first use
    on, so the count starts only after a lap in which the game has shown them all."""
    lap, games = 50, 100
    with Simulator(BOARDS["pybadge"], seed=2) as simulator:
        recording = Recording(simulator)
        player = Player(simulator)
        ends = []
        for number in range(lap + games):
            scenarios.one_game(player, number)
            ends.append(recording.frames)
    with recording.load(drive_files(MICROPYTHON, drivers=False)) as python:
        python.run("probe.start()")
        heaps = []
        for start, end in zip([0, *ends], ends, strict=False):
            # This build cannot collect by itself. Left for a whole game, its garbage would cover
            # megabytes of addresses, and any stray word among them would keep something alive.
            for frame in (*range(start, end, _COLLECT_EVERY), end):
                python.run(f"probe.run({frame}); probe.gc.collect()")
            heaps.append(python.live_heap())
        recording.check_outcome(python)
    return Figure(f"Heap growth over {games} games", heaps[-1] - heaps[lap - 1], 0, "bytes")


class _Depth:
    """Counts the nested calls of the game and of Adafruit's libraries, not the firmware's."""

    def __init__(self) -> None:
        self.now = self.deepest = 0

    def __call__(self, frame: FrameType, event: str, _: object) -> None:
        importer = frame.f_builtins.get("__import__")
        if event in ("call", "return") and getattr(importer, "__name__", "") == "_import":
            self.now += 1 if event == "call" else -1
            self.deepest = max(self.deepest, self.now)


def drawing() -> tuple[int, int, int]:
    """The most pixels for a cursor step and for any other frame of a screen, and the call depth."""
    depth = _Depth()
    threading.setprofile(depth)
    try:
        simulator = Simulator(BOARDS["pybadge"], seed=1)
    finally:
        threading.setprofile(None)
    most = {True: 0, False: 0}
    pad = {simulator.wiring[button] for button in _DIRECTIONS}

    def count_pixels() -> None:
        if not simulator.screen.redrew_all:
            # At the reveal, left and right turn the grid round: no cursor is there.
            stepped = bool(simulator.chip.closed & pad) and simulator.app.scene != "reveal"
            most[stepped] = max(most[stepped], simulator.screen.pixels_sent)

    with simulator:
        simulator.on_frame = count_pixels
        scenarios.everything(Player(simulator))
    return most[True], most[False], depth.deepest
