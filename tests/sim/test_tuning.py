import random
import runpy
import shutil

from engine import weights
from sim.tuning import __main__ as tuning
from sim.tuning import pool


def test_every_tuned_number_is_written_however_the_file_is_wrapped(tmp_path, monkeypatch):
    copy = shutil.copy(weights.__file__, tmp_path)
    monkeypatch.setattr(weights, "__file__", copy)
    candidate = tuning._candidate([-0.5] * len(tuning._flat()))
    tuning._write(candidate)
    written = runpy.run_path(copy)
    assert candidate.CAUTION != weights.CAUTION
    assert {name: written[name] for name in vars(candidate)} == vars(candidate)


def test_tuning_starts_from_the_shipped_numbers():
    assert vars(tuning._candidate([0.0] * len(tuning._flat()))) == tuning._SHIPPED


def test_every_opponent_in_the_pool_plays_a_round(monkeypatch):
    still = [0.0] * len(tuning._flat())
    people = [pool.Person(random.Random(1), style) for style in pool.STYLES]
    for player in people + [pool.expert(pool.bent(name)) for name in pool.BENDS]:
        monkeypatch.setattr(tuning, "opponent", lambda rng, current, player=player: player)
        assert tuning._fitness((still, still, 1, 1)) in (2, 1, -2.5, -5, -3.5)
