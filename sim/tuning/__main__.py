"""An evolution strategy: tries opposite random nudges on the same deals, and follows the winner."""

from __future__ import annotations

import argparse
import math
import multiprocessing
import random
import re
from pathlib import Path
from types import SimpleNamespace

from engine import weights
from engine.cubes import NONE
from engine.game import PUSHING, STANDARD, Game
from engine.rng import SEED_LIMIT
from sim.thinking import decide
from sim.tuning.pool import expert, opponent

_SHIPPED = {name: value for name, value in vars(weights).items() if name.isupper()}
# These keep every product within a board's small ints, and every table entry within its type.
_CEILINGS = {
    "LINE": (0, 10, 200, 600, 2000, 64, 120, 120, 200),
    "OWN_CARD": (600, 200, 600, 600),
    "SUSPICION": (400,) * 5,
    "FONDNESS": (500, 60, 4000),
    "PURPOSE": (500,) * 3,
    "PERSISTENCE": (500,) * 4,
    "SPURNED": (64,) * 3,
    "HARM": (6000, 6000, 6000, 64),
    "BAIT": (6000,) * 4,
}
_CEILING = 4000
_NUDGE = 0.3  # in natural logarithms
_CONCEDED, _STALLED = 2.5, 3.5  # what a point lost and a stalled round cost, in points won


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


def _fitness(job: tuple[list[float], list[float], int, int]) -> float:
    logs, centre, seed, rounds = job
    tuned, current = expert(_candidate(logs)), _candidate(centre)
    total = 0.0
    for number in range(rounds):
        rng = random.Random(seed * 100_000 + number)
        game = Game(STANDARD, rng.randrange(SEED_LIMIT), number % 2)
        game.play(0)
        now, players = game.round, (tuned, opponent(rng, current))
        for seat, player in enumerate(players):
            player.start(now.sides[seat], now.cards[seat * 2], now.cards[seat * 2 + 1], number)
        while game.phase() == PUSHING:
            player = players[now.turn]
            player.note_turn(now.sides[now.turn], now.hand // 6, now.locked)
            move = decide(player.think)
            player.note_own_push(move)
            game.play(move)
        total += game.scores[0] - _CONCEDED * game.scores[1] - _STALLED * (now.caller == NONE)
    return total / rounds


def _write(candidate: SimpleNamespace) -> None:
    path = Path(weights.__file__)
    text = path.read_text()
    for name, value in vars(candidate).items():
        text = re.sub(rf"^{name} = (\([^)]*\)|\d+)", f"{name} = {value}", text, flags=re.M)
    path.write_text(text)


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
                    jobs.append((logs, centre, seed, options.rounds))
            scores = pool.map(_fitness, jobs, 1)
            for pair, nudge in enumerate(nudges):
                pull = (scores[2 * pair] - scores[2 * pair + 1]) * options.rate * 8 / options.pairs
                centre = [log + pull * nudge[index] for index, log in enumerate(centre)]
            print(f"generation {generation + 1}: {sum(scores) / len(scores):+.3f}", flush=True)
    _write(_candidate(centre))


if __name__ == "__main__":
    main()
