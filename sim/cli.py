"""The `cubematch` command. Its imports wait until Ctrl-C can be answered quietly."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from sim.errors import UserError

_REFUSED, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def _run(words: list[str]) -> None:
    from sim.commands import (
        arena,
        bench,
        bundle,
        inspect,
        install,
        parse,
        play,
        replay,
        review,
        theme,
        uninstall,
        web,
    )

    commands = {
        "install": install,
        "uninstall": uninstall,
        "bundle": bundle,
        "web": web,
        "theme": theme,
        "arena": arena,
        "inspect": inspect,
        "review": review,
        "replay": replay,
        "bench": bench,
    }
    options = parse(words, play, commands)
    options.run(options)


def _complain(message: str) -> int:
    with suppress(OSError):
        print("cubematch:", *message.splitlines(), file=sys.stderr)
    return _REFUSED


def _drop_unwritable_output() -> None:
    """Or Python would try again as it exits, and print the error itself."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a file's name may not fit its encoding
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            _run(list(sys.argv[1:] if arguments is None else arguments))
        except SystemExit as end:
            if end.code:
                raise
        print(end="", flush=True)
        return
    except UserError as error:
        status = _complain(str(error))
    except BrokenPipeError:
        status = _PIPE_CLOSED
    except OSError as error:
        where = f"cannot use {error.filename}" if error.filename else "the system refused"
        status = _complain(f"{where}: {error.strerror or error}")
    except KeyboardInterrupt:
        status = _INTERRUPTED
    _drop_unwritable_output()
    sys.exit(status)
