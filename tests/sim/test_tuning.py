import runpy
import shutil

from engine import weights
from sim.tuning import __main__ as tuning


def test_every_tuned_number_is_written_however_the_file_is_wrapped(tmp_path, monkeypatch):
    copy = shutil.copy(weights.__file__, tmp_path)
    monkeypatch.setattr(weights, "__file__", copy)
    candidate = tuning._candidate([-0.5] * len(tuning._flat()))
    tuning._write(candidate)
    written = runpy.run_path(copy)
    assert candidate.CAUTION != weights.CAUTION
    assert {name: written[name] for name in vars(candidate)} == vars(candidate)
