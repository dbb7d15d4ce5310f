"""Tunes the guesses at the far side: tries opposite nudges, and follows the winner."""

from __future__ import annotations

import argparse
import math
import multiprocessing
import random
from types import SimpleNamespace

from engine import weights
from engine.expert import Expert
from engine.rng import SEED_LIMIT
from sim.tuning.pool import opponent
from sim.tuning.rounds import reward
from sim.tuning.writing import write

_GUESSING = ("FONDNESS", "PURPOSE", "PERSISTENCE", "TASTE", "WHIM", "SPURNED")
_SHIPPED = {name: getattr(weights, name) for name in _GUESSING}
# These keep every product within a board's small ints, and every table entry within its type.
_CEILINGS = {
    "FONDNESS": (500, 60, 4000),
    "PURPOSE": (500,) * 3,
    "PERSISTENCE": (500,) * 4,
    "SPURNED": (64,) * 3,
}
_CEILING = 4000
_NUDGE = 0.3  # in natural logarithms


def _flat() -> list[tuple[str, int]]:
    listed = {name: v if isinstance(v, tuple) else (v,) for name, v in _SHIPPED.items()}
    return [(name, number) for name, numbers in listed.items() for number in numbers]


def _candidate(logs: list[float]) -> SimpleNamespace:
    """The shipped weights, each multiplied by e to the power of its entry."""
    grouped: dict[str, list[int]] = {name: [] for name in _SHIPPED}
    for index, (name, number) in enumerate(_flat()):
        scaled = round(number * math.exp(logs[index]))
        ceiling = _CEILINGS[name][len(grouped[name])] if name in _CEILINGS else _CEILING
        grouped[name].append(min(max(scaled, min(number, 1)), ceiling))
    return SimpleNamespace(**{n: tuple(v) if len(v) > 1 else v[0] for n, v in grouped.items()})


def _fitness(job: tuple[list[float], int, int]) -> float:
    logs, seed, rounds = job
    tuned = Expert(SimpleNamespace(**{**vars(weights), **vars(_candidate(logs))}))
    total = 0.0
    for number in range(rounds):
        rng = random.Random(seed * 100_000 + number)
        total += reward((tuned, opponent(rng)), rng.randrange(SEED_LIMIT), number)
    return total / rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--pairs", type=int, default=24, help="of nudges in a generation")
    parser.add_argument("--rounds", type=int, default=100, help="for each nudge")
    parser.add_argument("--rate", type=float, default=0.35, help="how far to follow what wins")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    centre = [0.0] * len(_flat())
    with multiprocessing.Pool() as pool:
        for generation in range(options.generations):
            nudges = [[rng.gauss(0, _NUDGE) for _ in centre] for _ in range(options.pairs)]
            jobs = []
            for nudge in nudges:
                seed = rng.randrange(SEED_LIMIT)
                for sign in (1, -1):
                    logs = [log + sign * nudge[index] for index, log in enumerate(centre)]
                    jobs.append((logs, seed, options.rounds))
            scores = pool.map(_fitness, jobs, 1)
            for pair, nudge in enumerate(nudges):
                pull = (scores[2 * pair] - scores[2 * pair + 1]) * options.rate * 8 / options.pairs
                centre = [log + pull * nudge[index] for index, log in enumerate(centre)]
            print(f"generation {generation + 1}: {sum(scores) / len(scores):+.3f}", flush=True)
    write(vars(_candidate(centre)))


if __name__ == "__main__":
    main()
