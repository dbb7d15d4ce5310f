"""The whole game's heap, under the 32-bit MicroPython."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from sim.device.simulator import Simulator
from sim.device.wires import Wire
from sim.lab.autoplay import Player
from sim.lab.bench import Figure, scenarios
from sim.lab.bench.replay import Recording
from sim.ship.boards import BOARDS
from sim.ship.bytecode import MICROPYTHON
from sim.ship.files import drive_files

_COLLECT_EVERY = 50  # frames


@dataclass(frozen=True)
class Use:
    peak: int  # live bytes
    idle: int  # the most that an idle frame allocated


def use(board: str, scenario: Callable[[Player], None]) -> Use:
    with Simulator(BOARDS[board], seed=1) as simulator:
        simulator.chip.wire = Wire()
        recording = Recording(simulator)
        scenario(Player(simulator))
    with recording.load(drive_files(MICROPYTHON, False, BOARDS[board].size)) as python:
        empty = python.live_heap()
        python.run_collecting("probe.watch_heap(collect_now); probe.start()")
        python.run_collecting(f"probe.run({recording.frames})")
        recording.check_outcome(python)
        peak, idle_frames, idle = map(
            int, python.run("print(probe.peak, probe.idle_frames, probe.idle_allocation)").split()
        )
    if not idle_frames:
        raise RuntimeError("no idle frame was measured")
    return Use(peak - empty, idle)


def growth() -> Figure:
    """From one title screen to another. A name stays in the heap from its first use on, so the
    count starts only after a lap in which the game has used them all."""
    lap, games = 50, 100
    board = BOARDS["pybadge"]
    with Simulator(board, seed=2) as simulator:
        recording = Recording(simulator)
        player = Player(simulator)
        ends = []
        for number in range(lap + games):
            scenarios.one_game(player, number)
            ends.append(recording.frames)
    with recording.load(drive_files(MICROPYTHON, False, board.size)) as python:
        # A stalled round is too rare to count on in the first lap.
        python.run("probe.start(); from screens import modules")
        python.run("modules.enter('offer'); modules.wrapping()")
        heaps = []
        for start, end in zip([0, *ends], ends, strict=False):
            # This build cannot collect by itself. Left for a whole game, its garbage would cover
            # megabytes of addresses, and any stray word among them would keep something alive.
            for frame in (*range(start, end, _COLLECT_EVERY), end):
                python.run(f"probe.run({frame}); probe.gc.collect()")
            heaps.append(python.live_heap())
        recording.check_outcome(python)
    # A stray word can keep some garbage alive for one reading, so each end is the least of ten.
    grown = min(heaps[-10:]) - min(heaps[lap - 10 : lap])
    return Figure(f"Heap growth over {games} games", grown, 0, "bytes")
