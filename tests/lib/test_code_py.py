import dis
import runpy
import sys
from itertools import takewhile
from types import SimpleNamespace

from sim.paths import DRIVE

CODE_PY = DRIVE / "code.py"


def test_the_terminal_is_stopped_before_any_branch_or_call():
    steps = list(dis.get_instructions(compile(CODE_PY.read_text(), "code.py", "exec")))
    before = list(takewhile(lambda step: step.argval != "auto_refresh", steps))
    assert len(before) < len(steps)
    assert not [step for step in before if "JUMP" in step.opname or "CALL" in step.opname]


def test_imported_on_a_desktop_it_leaves_the_hardware_alone(monkeypatch):
    display = SimpleNamespace(auto_refresh=True)
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace(DISPLAY=display))
    assert "handheld" not in runpy.run_path(str(CODE_PY), run_name="code")
    assert display.auto_refresh
