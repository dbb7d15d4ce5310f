"""A 32-bit MicroPython under Node.js, whose objects are the size that they are on a board."""

from __future__ import annotations

import base64
import json
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

from sim.device.loader import STAND_INS
from sim.errors import UserError
from sim.ship.bytecode import MICROPYTHON, compiled

_PACKAGE = "@micropython/micropython-webassembly-pyscript"
_VERSION = "1.27.0"
FUTURE = {"__future__.py": b"annotations = True"}  # built into CircuitPython only


class MicroPythonError(Exception):
    """The code raised an exception. The message is its traceback."""


def fetch() -> Path:
    """The interpreter's file. The first call downloads it with npm, into the user's cache."""
    folder = user_cache_path("cubematch") / f"micropython-{_VERSION}"
    module = folder / "node_modules" / _PACKAGE / "micropython.mjs"
    npm = shutil.which("npm")
    if not shutil.which("node") or not (npm or module.is_file()):
        raise UserError("the 32-bit MicroPython needs Node.js and npm; install them and try again")
    if npm and not module.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        command = [npm, "install", "--no-audit", "--prefix", str(folder), f"{_PACKAGE}@{_VERSION}"]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode:
            raise UserError(f"npm could not fetch the 32-bit MicroPython: {result.stderr.strip()}")
    return module


def stand_in_files(own: Iterable[Path]) -> dict[str, bytes]:
    """The firmware's stand-ins for its drive, with the caller's own modules at the top."""
    files = {"sim/__init__.py": b"", "sim/device/__init__.py": b""}
    for paths, place in ((STAND_INS.glob("*.py"), "sim/device/firmware/"), (own, "")):
        for path in sorted(paths):
            files[f"{place}{path.stem}.mpy"] = compiled(path.name, path.read_bytes(), MICROPYTHON)
    return files


class MicroPython:
    """One interpreter, with `files` on its own in-memory drive."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        command = ["node", str(Path(__file__).with_name("serve.mjs")), fetch().as_uri()]
        pipe = subprocess.PIPE
        self._node = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        files = {**files, **FUTURE}
        self._ask(
            {"files": {name: base64.b64encode(data).decode() for name, data in files.items()}}
        )

    def __enter__(self) -> MicroPython:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()

    def run(self, code: str) -> str:
        """What the code prints."""
        return self._ask({"code": code})

    def run_collecting(self, code: str) -> str:
        """As `run`, but after `gc.collect()` the code can make it happen by `collect_now()`."""
        return self._ask({"code": code, "collecting": True})

    def live_heap(self) -> int:
        # This build collects only once control is back in JavaScript.
        self.run("import gc; gc.collect()")
        return int(self.run("print(gc.mem_alloc())"))

    def _ask(self, request: object) -> str:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline() or '{"error": "Node.js stopped"}')
        if "error" in reply:
            raise MicroPythonError(reply.get("printed", "") + reply["error"])
        return str(reply["printed"])
