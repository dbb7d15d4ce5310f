"""Compiles device source to .mpy bytecode."""

from __future__ import annotations

import subprocess
import tempfile
from functools import cache
from pathlib import Path, PurePosixPath

import mpy_cross

from sim.errors import UserError

# The two interpreters read the same format, and each insists on its own first byte.
CIRCUITPYTHON = b"C"
MICROPYTHON = b"M"


@cache
def _compile(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source)
        # -O3 leaves out line numbers, which would take a tenth of the code's heap.
        arguments = ("-O3", "-s", name, "-o", str(made), str(given))
        try:
            compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        except OSError as error:
            raise UserError(f"mpy-cross does not run here ({error}); use --source") from None
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise UserError(f"cannot compile {name}: {complaint.replace(str(given), name).strip()}")
        return made.read_bytes()


def compiled(path: str, source: bytes, interpreter: bytes) -> bytes:
    # Tracebacks get the bare module name, which is in the heap already.
    return interpreter + _compile(PurePosixPath(path.removesuffix("/__init__.py")).stem, source)[1:]
