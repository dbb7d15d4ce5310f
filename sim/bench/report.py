"""Every budget beside its figure."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from sim import micropython
from sim.bench import Figure, engine_alone, whole_game


def figures() -> Iterator[Figure]:
    micropython.fetch()
    with ProcessPoolExecutor(2) as pool:
        growth = pool.submit(whole_game.growth)
        engine = pool.submit(engine_alone.memory)
        small, large = (pool.submit(whole_game.heap, b) for b in ("pybadge", "pajenicko_picopad"))
        drawing = pool.submit(whole_game.drawing)
        yield from engine.result()
        peak, idle = small.result()
        yield Figure("Live heap, the whole game at its peak, 160 x 128", peak, 80 * 1024, "bytes")
        peak, large_idle = large.result()
        yield Figure("The same at 320 x 240", peak, None, "bytes")
        yield Figure("Allocation in an idle frame", max(idle, large_idle), 0, "bytes")
        step, animation, depth = drawing.result()
        yield Figure("Pixels redrawn for a cursor step", step, 1500, "px")
        yield Figure("Pixels redrawn for an animation frame", animation, 5000, "px")
        yield Figure("Python call depth", depth, 14, "frames")
        yield growth.result()
    yield from engine_alone.think_time(games=10)  # last, on a machine that is quiet again
