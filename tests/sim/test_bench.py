import pytest

from sim.bench import Figure
from sim.micropython import MicroPython
from sim.paths import DRIVE


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        (Figure("Heap", 10, 10, "bytes"), 0),
        (Figure("Heap", 11, 10, "bytes"), 1),
        (Figure("Time", 11, 10, "ms", True), 0),
    ],
)
def test_only_a_deterministic_figure_over_its_budget_fails(cubematch, monkeypatch, figure, status):
    monkeypatch.setattr("sim.bench.report.figures", lambda: [figure])
    result, printed = cubematch("bench")
    assert result == status and ("OVER" in printed) == (figure.measured > 10)


@pytest.mark.parametrize(
    ("making", "firmware_size"),
    [
        ("TileGrid(bitmap, pixel_shader=palette)", 96),
        ("Bitmap(270, 18, 16)", 48 + 2448),
        ("Palette(16)", 16 + 256),
        ("Group()", 64 + 32),
        ("Rectangle(pixel_shader=palette, width=1, height=1, x=0, y=0, color_index=0)", 112),
    ],
)
def test_a_display_stand_in_takes_at_least_the_firmwares_heap(needs_node, making, firmware_size):
    probes = (DRIVE / "sim" / "bench" / "probes").glob("*.py")
    files = {path.name: path.read_bytes() for path in probes}
    with MicroPython(files) as python:
        python.run("from displayio import *; from vectorio import *")
        python.run("bitmap, palette, kept, n = Bitmap(8, 8, 2), Palette(2), [0] * 100, 0")
        before = python.live_heap()
        python.run(f"for n in range(100): kept[n] = {making}")
        each = round((python.live_heap() - before) / 100)
    assert firmware_size <= each <= firmware_size + 48
