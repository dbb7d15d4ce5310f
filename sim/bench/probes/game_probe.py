"""Replays recorded button presses through the whole game, on the stand-ins."""

from __future__ import annotations

import gc
import sys

from sim.firmware import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READY = 0
_BUSY = 3
app: Any = None
frame = 0
idle_frames = 0
idle_allocation = 0  # the most in any one of them
_events: list[Any] = []  # (frame, contact, down)
_event = 0
_noise = b""
_noise_used = 0
_quiet = 0
_code_py: object = None


class _Unseen:
    brightness = 1.0

    def show(self, root: object) -> None:
        pass

    def refresh(self) -> None:
        pass


class _RecordedWire:
    def __init__(self, received: list[tuple[int, bytes]]) -> None:
        self._received = received
        self._next = 0

    def waiting(self) -> bytes:
        while self._next < len(self._received) and self._received[self._next][0] <= frame:
            if self._received[self._next][1]:
                return self._received[self._next][1]
            self._next += 1
        return b""

    def consume(self, count: int) -> None:
        self._next += count > 0

    def write(self, data: bytes) -> None:
        pass


def _next_noise(size: int) -> bytes:
    global _noise_used
    _noise_used += size
    return _noise[_noise_used - size : _noise_used]


def _allocated() -> int:
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def power_on(
    facts: dict[str, Any],
    stand_ins: list[str],
    events: list[Any],
    noise: bytes,
    received: list[Any],
) -> None:
    global _events, _noise
    _events = events
    _noise = noise
    for name in facts:
        setattr(chip, name, facts[name])
    chip.wire = _RecordedWire(received)
    chip.modules = sys.modules
    chip.noise = _next_noise
    chip.make_screen = lambda width, height: _Unseen()
    chip.sound = lambda note, envelope: None
    chip.flash_written = chip.end_frame = lambda: None
    loaded = {name: __import__("sim.firmware." + name, None, None, ["_"]) for name in stand_ins}
    for name in ("displayio", "vectorio", "bitmaptools"):
        __import__(name)
    sys.modules.update(loaded)


def _apply_events() -> bool:
    global _event
    first = _event
    while _event < len(_events) and _events[_event][0] == frame:
        chip.set_contact(_events[_event][1], _events[_event][2])
        _event += 1
    return _event > first


def start() -> None:
    """What code.py does, short of its endless loop."""
    global app, _code_py
    from handheld.startup import open_board
    from screens.app import App

    with open("code.py") as file:
        _code_py = compile(file.read(), "code.py", "exec")  # it stays in a board's heap too
    handheld = open_board()
    assert handheld
    app = App(handheld)


def _resting() -> bool:
    """Waiting for a press, or for the other end's push."""
    return bool(app.mood == _READY or (app.mood == _BUSY and app.scene == "play"))


def run(until: int, peak: int = 0) -> None:
    """Play up to a frame. Given the `peak` so far, stop wherever the heap may have passed it."""
    global frame, idle_frames, idle_allocation, _quiet
    while frame < until:
        _quiet = 0 if _apply_events() or not _resting() or chip.closed else _quiet + 1
        scene = app.scene
        writes = chip.writes
        before = _allocated() if peak else 0
        app.frame()
        frame += 1
        if peak:
            taken = _allocated() - before
            if _quiet > 2 and _resting() and scene == app.scene and writes == chip.writes:
                idle_frames += 1
                idle_allocation = max(idle_allocation, taken)
            if before + taken > peak:
                return


def run_code_py(until: int) -> None:
    """Play through the drive's own boot.py and code.py."""

    def end_frame() -> None:
        global frame
        frame += 1
        if chip.errors:
            raise SystemExit(chip.errors[0])
        if frame == until:
            raise chip.PowerCut
        _apply_events()

    chip.end_frame = end_frame
    try:
        for name in ("boot.py", "code.py"):
            with open(name) as file:
                exec(file.read(), {"__name__": "__main__"})
        raise RuntimeError("code.py ended")
    except chip.PowerCut:
        pass
    except SystemExit as end:
        raise end.args[0] from None
