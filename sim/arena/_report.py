"""The figures of a match."""

from __future__ import annotations

import math
import statistics
from collections import Counter

from sim.arena._match import Record

_FEWEST_FOR_INTERVAL = 30


class Report:
    def __init__(self) -> None:
        self._results: Counter[tuple[int, int]] = Counter()
        self._lengths: list[int] = []

    def add(self, record: Record) -> None:
        first, second = record["points"]
        self._results[first, second] += 1
        self._lengths.append(len(record["pushes"]))

    def points(self, seat: int) -> int:
        return sum(result[seat] * times for result, times in self._results.items())

    def share(self) -> float:
        """Seat 0's part of all points."""
        return self.points(0) / max(1, self.points(0) + self.points(1))

    def margin(self) -> float:
        """Half the 95% interval of the share, as a ratio of two sums over independent rounds."""
        share = self.share()
        squares = sum(times * (a - share * (a + b)) ** 2 for (a, b), times in self._results.items())
        return 1.96 * math.sqrt(squares) / max(1, self.points(0) + self.points(1))

    def stalled(self) -> float:
        return self._results[0, 0] / len(self._lengths)

    def summary(self, first: str, second: str) -> str:
        share, margin = self.share(), self.margin()
        scored = len(self._lengths) - self._results[0, 0]
        interval = f"95% interval {max(0, share - margin):.1%} to {min(1, share + margin):.1%}"
        if scored < _FEWEST_FOR_INTERVAL:
            interval = "too few scored rounds for an interval"
        return "\n".join(
            [
                f"{first} against {second}, {len(self._lengths):,} rounds",
                f"points        {self.points(0)} to {self.points(1)}",
                f"point share   {share:.1%} ({interval})"
                if scored
                else "point share   none scored",
                f"stalled       {self.stalled():.1%}",
                f"round length  median {statistics.median_high(self._lengths)} pushes, "
                f"mean {statistics.fmean(self._lengths):.1f}",
            ]
        )
