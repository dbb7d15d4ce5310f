"""Measure the game against its memory, drawing and speed budgets (needs Node.js; takes minutes)."""

from __future__ import annotations

import argparse
import sys


def describe(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from sim.bench.report import figures  # slow to import, and only this command needs it

    print(f"{'':52}{'measured':>9}{'budget':>15}")
    failed = []
    for figure in figures():
        line = f"{figure.what:52}{figure.measured:9,} {figure.unit:7}"
        if figure.budget is not None:
            line += f"{figure.budget:7,}  {'OVER' if figure.over else 'ok'}"
        print(line + " (an estimate)" * figure.timed, flush=True)
        if figure.over and not figure.timed:
            failed.append(figure.what)
    if failed:
        sys.exit("cubematch: over budget: " + "; ".join(failed))
