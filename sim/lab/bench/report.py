"""Every budget beside its figure."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from sim.device import micropython
from sim.lab.bench import Figure, engine_alone, heap, scenarios, speed
from sim.ship.boards import BOARDS, HANDHELDS
from sim.ship.bytecode import CIRCUITPYTHON
from sim.ship.files import drive_files
from sim.ship.install.manifest import with_manifest
from sim.ship.install.space import SMALLEST_DRIVE, room_taken

_KB = 1024
# What an emulated PicoSystem needs free beyond the live peak, for garbage and holes.
_HEADROOM = 1.08
_PEAK_HELD_AT = 124 * _KB


def _drive() -> Figure:
    files = with_manifest(drive_files(CIRCUITPYTHON, False, BOARDS["pajenicko_picopad"].size))
    return Figure("A PicoPad's drive", room_taken(files) // _KB, SMALLEST_DRIVE // _KB, "KB")


def figures() -> Iterator[Figure]:
    micropython.fetch()
    boards = {board.size: board.id for board in reversed(HANDHELDS)}
    with ProcessPoolExecutor(2) as pool:
        times = pool.submit(speed.figures)
        growth = pool.submit(heap.growth)
        runs = {
            board: [
                pool.submit(heap.use, board, scenario)
                for scenario in (scenarios.everything, scenarios.at_random)
            ]
            for board in boards.values()
        }
        yield from times.result()
        uses = {board: [run.result() for run in both] for board, both in runs.items()}
        peaks = {board: max(use.peak for use in both) for board, both in uses.items()}
        for board, peak in sorted(peaks.items(), key=lambda pair: pair[1]):
            what = "Live heap at its peak, {} x {}".format(*BOARDS[board].size or ())
            yield Figure(what, peak, 80 * _KB, "bytes", _PEAK_HELD_AT)
        needed, held_at = (round(n * _HEADROOM) for n in (max(peaks.values()), _PEAK_HELD_AT))
        yield Figure("Smallest free heap, at the largest size", needed, 88 * _KB, "bytes", held_at)
        idle = max(use.idle for both in uses.values() for use in both)
        yield Figure("Allocation in an idle frame", idle, 0, "bytes")
        yield engine_alone.allocation()
        yield growth.result()
    yield _drive()
