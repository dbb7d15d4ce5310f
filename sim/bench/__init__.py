"""Measures the game against its budgets. docs/budgets.md gives the method."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: int
    budget: int | None
    unit: str
    timed: bool = False  # an estimate that varies with the machine, so it never fails a check

    @property
    def over(self) -> bool:
        return self.budget is not None and self.measured > self.budget
