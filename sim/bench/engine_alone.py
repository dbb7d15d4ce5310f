"""The engine's heap, allocation and think time."""

from __future__ import annotations

import json
import statistics
from pathlib import Path

from engine.game import FINISHED, STANDARD, Game
from engine.table import LEVELS, Table
from sim.autoplay import next_move
from sim.bench import Figure
from sim.bytecode import MICROPYTHON
from sim.micropython import MicroPython
from sim.shipping import drive_files

_RP2040_MS_PER_PASS = 0.0171
_PASSES = 1000  # about as long as a slice, so that both suffer alike from a busy machine
_REPEATS = 5


def _interpreter() -> MicroPython:
    files = drive_files(MICROPYTHON, drivers=False)
    files["probe.py"] = (Path(__file__).parent / "probes" / "engine_probe.py").read_bytes()
    python = MicroPython(files)
    python.run("import js, json, probe; clock = js.performance.now")
    return python


def _expert_game(seed: int) -> bytes:
    """The moves of a whole game of Expert against someone who follows the hints."""
    table = Table(Game(STANDARD, seed), LEVELS.index("expert"))
    view, moves = table.views[0], bytearray()
    while view.phase != FINISHED:
        move = next_move(table)
        table.play(move)
        moves.append(move)
    return bytes(moves)


def memory() -> list[Figure]:
    with _interpreter() as python:
        empty = python.live_heap()
        allocated = heap = 0
        for seed in range(3):
            python.run(f"probe.begin({seed})")
            taken = int(python.run(f"print(probe.allocation({_expert_game(seed)!r}))"))
            allocated = max(allocated, taken)
            heap = max(heap, python.live_heap() - empty)
    return [
        Figure("Live heap, the engine in an Expert game", heap, 24 * 1024, "bytes"),
        Figure("Allocation by the engine for a push", allocated, 0, "bytes"),
    ]


def think_time(games: int) -> list[Figure]:
    """Each slice counts at its fastest of several runs, which takes out the desktop's own noise."""
    turns: list[list[float]] = []
    yardstick = []
    with _interpreter() as python:
        for seed in range(games):
            moves = _expert_game(seed)
            runs = []
            for _ in range(_REPEATS):
                python.run(f"probe.begin({seed})")
                runs.append(json.loads(python.run(f"print(probe.slice_times({moves!r}, clock))")))
                yardstick.append(
                    float(python.run(f"print(probe.yardstick_time({_PASSES}, clock))"))
                )
                python.live_heap()
            turns += [list(map(min, *tries)) for tries in zip(*runs, strict=True)]
    scale = _PASSES * _RP2040_MS_PER_PASS / min(yardstick)
    slow_turn = statistics.quantiles(map(sum, turns), n=100)[-1]
    return [
        Figure("Expert's think time, 99th percentile", round(slow_turn * scale), 1000, "ms", True),
        Figure("Expert's longest slice", round(max(map(max, turns)) * scale), 20, "ms", True),
    ]
