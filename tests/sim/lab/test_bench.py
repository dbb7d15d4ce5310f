import pytest

from sim.device.micropython import MicroPython
from sim.lab.autoplay import Player
from sim.lab.bench import Figure
from sim.lab.bench.speed import Stopwatch


@pytest.mark.parametrize(
    ("measured", "held_at", "verdict", "status"),
    [
        (100, 0, "ok", 0),
        (110, 0, "missed", 0),
        (111, 0, "OVER", 1),
        (130, 130, "missed", 0),
        (131, 130, "OVER", 1),
    ],
)
def test_a_figure_fails_at_a_tenth_over_its_budget_or_past_its_known_miss(
    cubematch, monkeypatch, measured, held_at, verdict, status
):
    figure = Figure("Heap", measured, 100, "bytes", held_at)
    monkeypatch.setattr("sim.lab.bench.report.figures", lambda: [figure])
    result, printed = cubematch("bench")
    assert result == status and f"100  {verdict}" in printed


def test_the_modelled_clock_charges_every_kind_of_work_and_sorts_the_frames():
    with Stopwatch() as board:
        Player(board).start("expert")
        board.press("a right")
    assert len(+board.clock.work) == 14
    assert max(board.timings.steps) < min(board.timings.screens) and board.timings.thoughts


def test_the_heap_can_be_collected_in_the_middle_of_a_call(needs_node):
    with MicroPython({}) as python:
        empty = python.live_heap()
        live = python.run_collecting(
            "def work():\n"
            "    kept = [bytearray(1000) for _ in range(200)][:20]\n"
            "    gc.collect(); collect_now(); print(gc.mem_alloc())\n"
            "work()"
        )
    assert 20_000 < int(live) - empty < 30_000
