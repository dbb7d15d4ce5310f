"""Every budget beside its figure."""

from __future__ import annotations

from collections.abc import Iterator

from sim import micropython
from sim.bench import Figure, engine_alone, whole_game


def figures(games: int) -> Iterator[Figure]:
    micropython.fetch()
    yield from engine_alone.memory()
    peak, idle = whole_game.heap("pybadge")
    yield Figure("Live heap, the whole game at its peak, 160 x 128", peak, 80 * 1024, "bytes")
    large_peak, large_idle = whole_game.heap("pajenicko_picopad")
    yield Figure("The same at 320 x 240", large_peak, None, "bytes")
    yield Figure("Allocation in an idle frame", max(idle, large_idle), 0, "bytes")
    yield whole_game.growth(games)
    step, animation, depth = whole_game.drawing()
    yield Figure("Pixels redrawn for a cursor step", step, 1500, "px")
    yield Figure("Pixels redrawn for an animation frame", animation, 5000, "px")
    yield Figure("Python call depth", depth, 14, "frames")
    yield from engine_alone.think_time(max(2, games // 10))
