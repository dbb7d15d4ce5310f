"""Imports for device code: one private set of modules per simulated board."""

from __future__ import annotations
import __future__

import builtins
import importlib
import io
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from sim.paths import ENGINE, library_folder

_STAND_INS = Path(__file__).with_name("firmware")
_PACKAGE = "sim.firmware"
# Firmware modules that the desktop's own serve for. The first three are Blinka's.
_FROM_DESKTOP = {
    "displayio",
    "vectorio",
    "bitmaptools",
    "micropython",
    "__future__",
    "math",
    "struct",
    "array",
}


@cache
def _compile(path: Path, _modified: int) -> CodeType:
    # Boards discard annotations, and Adafruit's libraries rely on that.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(path.read_bytes(), str(path), "exec", flags, dont_inherit=True)
    return code


def _source(base: Path) -> Path | None:
    for path in (base / "__init__.py", base.with_name(base.name + ".py")):
        if path.is_file():
            return path
    return None


class Loader:
    """Device code can import what a board has and no more, so `import typing` fails here too.

    A `complete` drive is an installed one: nothing is then borrowed from the desktop's packages.
    """

    def __init__(self, drive: Path, complete: bool = False) -> None:
        self._drive = drive
        self._complete = complete
        self.modules: dict[str, Any] = {}  # the device's sys.modules
        self._firmware: dict[str, Any] = {}
        self.serial = io.StringIO()  # what the device prints
        self._builtins = {**vars(builtins), "print": partial(print, file=self.serial)}

    def stand_in(self, name: str) -> Any:
        if name not in self._firmware:
            module = self._firmware[name] = ModuleType(f"{_PACKAGE}.{name}")
            self._execute(_STAND_INS / f"{name}.py", module, self._import_for_stand_in)
        return self._firmware[name]

    def run(self, file: str) -> None:
        """Run boot.py or code.py as the main program."""
        self.modules["__main__"] = main = ModuleType("__main__")
        self._execute(self._drive / file, main, self._import)

    def _execute(self, path: Path, module: ModuleType, importer: Any) -> None:
        module.__file__ = path.as_posix()
        vars(module)["__builtins__"] = {**self._builtins, "__import__": importer}
        exec(_compile(path, path.stat().st_mtime_ns), vars(module))

    def _import_for_stand_in(self, name: str, *context: Any) -> Any:
        names = context[2] or ()  # after the globals and the locals
        if name == _PACKAGE:
            return SimpleNamespace(**{child: self.stand_in(child) for child in names})
        return builtins.__import__(name, fromlist=names)

    def _import(
        self,
        name: str,
        _globals: Any = None,
        _locals: Any = None,
        names: Sequence[str] = (),
        _level: int = 0,
    ) -> Any:
        module = self._load(name)
        for child in names or ():
            if not hasattr(module, child) and name in self.modules:
                self._load(f"{name}.{child}")
        return module if names else self._load(name.partition(".")[0])

    def _load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        if name in _FROM_DESKTOP:
            importlib.import_module("displayio")  # Blinka needs it before vectorio
            return importlib.import_module(name)
        if name in self._firmware or (_STAND_INS / f"{name}.py").is_file():
            return self.stand_in(name)
        package, _, child = name.rpartition(".")
        parent = self._load(package) if package else None
        path = self._find(name)
        self.modules[name] = module = ModuleType(name)
        try:
            self._execute(path, module, self._import)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, name: str) -> Path:
        top = name.partition(".")[0]
        roots: list[Path | None] = [self._drive, self._drive / "lib"]
        if not self._complete and top == "engine":
            roots.append(ENGINE.parent)
        if not self._complete and top.startswith("adafruit_"):
            roots.append(library_folder(top))
        for root in filter(None, roots):
            if path := _source(root.joinpath(*name.split("."))):
                return path
        raise ImportError(f"no module named '{name}'", name=name)
