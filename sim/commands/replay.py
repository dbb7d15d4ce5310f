"""Look back at a recorded round in the simulator."""

from __future__ import annotations

import argparse

from sim.arena._records import read_records
from sim.commands import play, user_path, whole_number
from sim.errors import UserError
from sim.front.shortcuts import open_review


def describe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("record", metavar="RECORD.jsonl", type=user_path, help="as arena or inspect writes it")
    add("--round", metavar="N", type=whole_number(1, 10**9), default=1, help="default: the first")
    play.describe_handheld(parser)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    number = 0
    for number, record in enumerate(read_records(options.record), 1):
        if number == options.round:
            return play.simulate(options, lambda simulator: open_review(simulator, record))  # noqa: B023
    raise UserError(f"{options.record} has no round {options.round}: its last is {number}")
