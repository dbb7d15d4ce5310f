import json
from pathlib import Path

import pytest

from sim.arena import bot
from sim.arena._report import Report

BOT = """
class Bot:
    def start(self, side, cards, seed):
        assert len(side) == 25 and side.count(None) == 1 and len(cards) == 2

    def move(self, side, cube, locked):
        return {}
"""


def test_a_match_reports_its_figures_and_records_every_round(cubematch):
    status, printed = cubematch("arena", "normal", "normal", "--rounds", 40, "--record", "r.jsonl")
    records = [json.loads(line) for line in Path("r.jsonl").read_text().splitlines()]
    first, second = (sum(record["points"][seat] for record in records) for seat in (0, 1))
    assert status == 0 and f"{first / (first + second):.1%} (95% interval" in printed
    assert [record["opener"] for record in records] == [0, 1] * 20
    assert set(records[0]) == {"opener", "grid", "cards", "pushes", "points"}
    cubematch("arena", "normal", "normal", "--rounds", 40, "--record", "again.jsonl")
    assert Path("again.jsonl").read_text() == Path("r.jsonl").read_text()


def test_a_round_stalls_at_60_pushes(cubematch):
    Path("idle.py").write_text(BOT.format("(17 if locked == 7 else 7), 0"))
    _, printed = cubematch("arena", "idle.py:Bot", "idle.py:Bot", "--rounds", 3)
    assert "stalled       100.0%" in printed and "median 60" in printed


def test_the_interval_of_one_point_rounds_is_the_binomial_one():
    report = Report()
    for points in [[1, 0]] * 300 + [[0, 1]] * 100:
        report.add({"points": points, "pushes": []})
    assert report.margin() == pytest.approx(1.96 * (0.75 * 0.25 / 400) ** 0.5)


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("", "missing.py:Bot", "missing.py does not exist"),
        ("", "mine.py", "FILE.py:CLASS"),
        ("", "mine.py:Bot", "no class named 'Bot'"),
        ("def (", "mine.py:Bot", "raised SyntaxError while loading"),
        (BOT.format("1 // 0"), "mine.py:Bot", "ZeroDivisionError at line 7 in round 1"),
        (BOT.format("locked, 0"), "mine.py:Bot", "that slot is locked"),
        (BOT.format("side.index(None), 0"), "mine.py:Bot", "the gap takes only"),
        (BOT.format("3, 6"), "mine.py:Bot", "illegal move (3, 6) in round 1: there is no such"),
        (BOT.format("None"), "mine.py:Bot", "two whole numbers"),
    ],
)
def test_a_broken_bot_gets_a_clear_message_and_costs_no_record(cubematch, source, name, message):
    Path("mine.py").write_text(source)
    Path("old.jsonl").write_text("kept")
    status, printed = cubematch("arena", name, "normal", "--record", "old.jsonl")
    assert status == 2 and message in printed and "Traceback" not in printed
    assert Path("old.jsonl").read_text() == "kept"


def test_an_unknown_level_names_the_known_ones():
    with pytest.raises(ValueError, match="normal"):
        bot("impossible")


def test_the_bot_in_the_docs_plays(cubematch):
    page = (Path(__file__).parents[2] / "docs" / "computer.md").read_text(encoding="utf-8")
    Path("lucky.py").write_text(page.split("```python")[1].split("```")[0])
    status, printed = cubematch("arena", "lucky.py:Lucky", "easy", "--rounds", 5)
    assert status == 0 and "5 rounds" in printed


@pytest.mark.parametrize(("loss", "rounds"), [(0, 5), (0.05, 30), (0.25, 1)])
def test_a_bad_link_gives_the_same_record(cubematch, loss, rounds):
    match = ("arena", "normal", "easy", "--rounds", rounds, "--record")
    assert cubematch(*match, "plain")[0] == cubematch(*match, "linked", "--link", loss)[0] == 0
    assert Path("plain").read_text() == Path("linked").read_text()


@pytest.mark.parametrize("loss", ["1", "-0.1", "nan", "5%"])
def test_a_hopeless_link_is_refused_at_once(cubematch, loss):
    status, printed = cubematch("arena", "easy", "easy", f"--link={loss}")
    assert status == 2 and "from 0 to 0.25" in printed
