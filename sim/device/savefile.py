"""Keeps a simulated board's nvm in a file, which one simulator has at a time."""

from __future__ import annotations

import os
import sys
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import portalocker
from platformdirs import user_data_path

from sim.errors import UserError
from sim.ship.boards import BOARDS, Board

_SIZES = {board.nvm_size for board in BOARDS.values()}
LARGEST_SAVE = max(_SIZES)


class SaveFile:
    """The lock is on the file itself: it holds under any name, and ends with the process."""

    def __init__(self, path: Path | None, board: Board) -> None:
        """With no path, the board's own file in the user's data folder."""
        self._path = path or user_data_path("cubematch") / f"{board.id}.nvm"
        try:
            self._open()
        except OSError as error:
            raise UserError(
                f"cannot open {self._path}: {error.strerror}; try --save FILE"
            ) from None
        self.nvm = bytearray(self._content[: board.nvm_size].ljust(board.nvm_size, b"\xff"))

    def __enter__(self) -> SaveFile:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and not self._path.is_file():
            raise UserError(f"{self._path} is not a save file, nor any plain file")
        self._created = not os.path.lexists(self._path)
        with ExitStack() as on_failure:
            file = on_failure.enter_context(
                open(
                    self._path,
                    "r+b",
                    opener=lambda name, how: os.open(name, how | os.O_CREAT, 0o666),
                )
            )
            try:
                portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
            except portalocker.AlreadyLocked:
                raise UserError(
                    f"another simulator is using {self._path}; close it, or give this one "
                    "a file of its own with --save FILE"
                ) from None
            except portalocker.LockException as error:
                raise UserError(f"cannot lock {self._path}: {error}; try --save FILE") from None
            self._content = file.read(LARGEST_SAVE + 1)
            if len(self._content) > LARGEST_SAVE:
                raise UserError(
                    f"{self._path} is not a save file: it has over {LARGEST_SAVE} bytes"
                )
            on_failure.pop_all()
        self._file = file
        self._odd = len(self._content) not in (0, *_SIZES)

    def _is_in_place(self) -> bool:
        return self._path.exists() and os.path.samestat(
            self._path.stat(), os.fstat(self._file.fileno())
        )

    def store(self) -> None:
        try:
            if not self._is_in_place():  # deleted or replaced during play
                self._file.close()
                self._open()
                self._odd = bool(self._content)
            if self._odd:
                self._keep_copy()
            # In place, which keeps links and permissions. It is never emptied first, and the
            # game copes with a write that is cut short, as it must on a board.
            self._file.seek(0)
            self._file.write(self.nvm)
            self._file.flush()
        except OSError as error:
            raise UserError(f"cannot write {self._path}: {error.strerror}") from None

    def close(self) -> None:
        with suppress(OSError), ExitStack() as stack:  # store() has reported what went wrong
            if not self._file.closed:
                stack.enter_context(self._file)
                if self._created and self._is_in_place() and not self._path.stat().st_size:
                    self._path.unlink()

    def _keep_copy(self) -> None:
        names = (self._path.with_name(f"{self._path.name}.{number}.bak") for number in count(1))
        copy = next(name for name in names if not os.path.lexists(name))
        copy.touch(self._path.stat().st_mode & 0o777)
        copy.write_bytes(self._content)
        print(f"cubematch: {self._path} held no save of ours; kept as {copy}", file=sys.stderr)
        self._odd = False
