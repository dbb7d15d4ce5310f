"""Play two bots against each other and report how they did."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import ExitStack, suppress

from tqdm import tqdm

from engine.table import LEVELS
from sim.arena._bots import find_bot
from sim.arena._match import play_rounds
from sim.arena._report import Report
from sim.arena._tables import MOST_LOSS
from sim.commands import output_file, whole_number, writing

_MOST_ROUNDS = 1_000_000


def _loss(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= MOST_LOSS:
            return float(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a fraction from 0 to {MOST_LOSS}")


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", metavar="A", help=f"a level ({', '.join(LEVELS)}) or FILE.py:CLASS")
    add("second", metavar="B", help="its opponent, named in the same way")
    add(
        "--rounds",
        metavar="N",
        type=whole_number(1, _MOST_ROUNDS),
        default=500,
        help="default: %(default)s",
    )
    add("--seed", metavar="S", type=whole_number(0, 2**64), default=1, help="default: %(default)s")
    add("--record", metavar="FILE", type=output_file(), help="write each round as a line of JSON")
    add(
        "--link",
        metavar="LOSS",
        type=_loss,
        help="play over a link that spoils this part of the bytes",
    )
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    entrants = [find_bot(options.first), find_bot(options.second)]
    rounds = play_rounds(entrants, options.rounds, options.seed, options.link)
    report = Report()
    file = None
    with writing(options.record), ExitStack() as stack:
        for record in stack.enter_context(
            tqdm(
                rounds,
                total=options.rounds,
                unit="round",
                leave=False,
                mininterval=0.1 if sys.stderr.isatty() else 30,
            )
        ):
            report.add(record)
            if options.record:
                # Opened late, so that a bot that fails at once does not cost an older record.
                file = file or stack.enter_context(options.record.open("w", encoding="utf-8"))
                print(json.dumps(record), file=file)
    print(report.summary(options.first, options.second))
