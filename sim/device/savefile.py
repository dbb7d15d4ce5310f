"""Keeps a simulated board's nvm in a file."""

from __future__ import annotations

import shutil
import sys
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from sim.errors import UserError
from sim.ship.boards import BOARDS, Board

_SIZES = {board.nvm_size for board in BOARDS.values()}


class SaveFile:
    def __init__(self, path: Path | None, board: Board) -> None:
        """With no path, the board's own file in the user's data folder."""
        self._path = path or user_data_path("cubematch") / f"{board.id}.nvm"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            size = self._path.stat().st_size if self._path.exists() else 0
            if size > max(_SIZES):
                raise UserError(f"{self._path} is not a save file: it has over {max(_SIZES)} bytes")
            self._content = self._path.read_bytes() if size else b""
        except OSError as error:
            raise UserError(
                f"cannot open {self._path}: {error.strerror}; try --save FILE"
            ) from None
        self._odd = size not in (0, *_SIZES)
        self.nvm = bytearray(self._content[: board.nvm_size].ljust(board.nvm_size, b"\xff"))

    def store(self) -> None:
        try:
            if self._odd:
                self._keep_copy()
            # Written beside it and renamed, so that a crash of the desktop leaves a whole file.
            draft = self._path.with_name(self._path.name + ".writing")
            draft.write_bytes(self.nvm + self._content[len(self.nvm) :])
            draft.replace(self._path)
        except OSError as error:
            raise UserError(f"cannot write {self._path}: {error.strerror}") from None

    def _keep_copy(self) -> None:
        names = (self._path.with_name(f"{self._path.name}.{number}.bak") for number in count(1))
        copy = shutil.copy(self._path, next(name for name in names if not name.exists()))
        print(f"cubematch: {self._path} was no whole save file; kept as {copy}", file=sys.stderr)
        self._odd = False
