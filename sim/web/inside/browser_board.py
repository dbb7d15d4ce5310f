"""The page as a board: a panel, eight buttons, a speaker, and memory that takes every move."""

from __future__ import annotations

import json
import os
import struct
import sys

from sim.device.firmware import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")
_STAND_INS = "digitalio keypad microcontroller os supervisor synthio time bitmaptools vectorio"
_MEMORY = 4096
_BETWEEN_PRESSES_MS = 15  # any quicker, and the next would be taken for a contact's bounce

app: Any = None
_news: dict[str, Any] = {"squares": [], "notes": []}  # for the page, since it last asked
_noise = b""
_pointed: Iterator[str] | None = None  # the presses that a tap still stands for


class _Display:
    rotation = 0
    brightness = 1.0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.bus = self
        self._spans: dict[int, Any] = {}

    def send(self, command: int, data: Any) -> None:
        if command == 0x2C:
            _news["squares"].append([self._spans[0x2A], self._spans[0x2B], bytes(data).hex()])
        else:
            self._spans[command] = struct.unpack(">HH", data)


def _take_noise(size: int) -> bytes:
    global _noise
    _noise += _noise[:size]  # round and round, should it ever run out
    taken, _noise = _noise[:size], _noise[size:]
    return taken


def _sound(note: int, envelope: Any) -> None:
    shape = ("attack_level", "attack_time", "decay_time", "release_time")
    _news["notes"].append([note] + [getattr(envelope, name, 0) for name in shape])


def _note_write() -> None:
    _news["save"] = save()


def power_on(width: int, height: int, noise: str, languages: str, saved: str) -> None:
    """`languages` are the wanted ones, best first. They count only while nothing is saved."""
    global _noise
    _noise = bytes.fromhex(noise)
    chip.platform = "RP2040"
    chip.pressed_level = False
    chip.amplifier = ""
    chip.flash = bytearray(_MEMORY)
    chip.flash_written = _note_write
    chip.noise = _take_noise
    chip.sound = _sound
    chip.list_folder = os.listdir
    chip.end_frame = lambda: None
    for name in _STAND_INS.split():
        sys.modules[name] = __import__("sim.device.firmware." + name, None, None, ["_"])
    from handheld import Handheld
    from handheld.buttons import Buttons
    from handheld.panel import Panel
    from handheld.speaker import Speaker
    from screens import words
    from screens.stage import Stage

    display: Any = _Display(width, height)
    pin: Any = chip.Pin
    keys = sys.modules["keypad"].Keys([pin(name) for name in _BUTTONS], value_when_pressed=False)
    speaker = Speaker(lambda _: chip.AudioOutput(), pin("speaker"))
    handheld = Handheld(display, Buttons(keys, tuple(range(1, 9))), speaker, False, Panel(display))
    handheld.nvm_appends = True
    known = [code for code in languages.split() if code in words.languages()]
    handheld.language = known[0] if known and not saved else ""
    _start(handheld, Stage(handheld), saved)


def _start(handheld: Any, stage: Any, saved: str) -> None:
    global app
    from screens.app import App

    chip.flash[:] = _memory_of(saved)
    app = App(handheld, stage)


def _memory_of(saved: str) -> bytearray:
    return bytearray((bytes.fromhex(saved) + b"\xff" * _MEMORY)[:_MEMORY])


def save() -> str:
    return chip.flash.hex()


def load(saved: str) -> str:
    """Starts again from a save, or says why not."""
    from engine.journal import Journal

    restore = __import__("engine.restore", None, None, ["_"])
    journal = Journal(_memory_of(saved), True)
    try:
        restore.load(journal)
    except restore.NewerSave:
        return "A later version of the game wrote that save."
    if not journal.found:
        return "That file holds no Cube Match save."
    app.handheld.language = ""
    _start(app.handheld, app.stage, saved)
    _note_write()
    return ""


def hold(button: str, down: bool) -> None:
    global _pointed
    _pointed = None
    chip.set_contact(button, down)
    if not down:
        chip.now += _BETWEEN_PRESSES_MS


def point(x: int, y: int) -> None:
    global _pointed
    flow = sys.modules["screens.flow"]
    if app.mood == flow.SHOW:
        hold("a", True)
        hold("a", False)
    elif app.mood <= flow.FLOURISH:
        _pointed = __import__("pointing").presses(app, sys.modules["screens.catalogue"], x, y)


def _awaits_press() -> bool:
    return app.mood == sys.modules["screens.flow"].READY and not app.handheld.buttons.stirred()


def frame(now: int) -> str:
    """The game sleeps by moving the board's clock on; the page then waits until `due`."""
    global _pointed
    chip.now = max(chip.now, now)
    if _pointed and _awaits_press():
        for pressed in _pointed:
            chip.now += _BETWEEN_PRESSES_MS
            chip.set_contact(pressed, True)
            chip.set_contact(pressed, False)
            break
        else:
            _pointed = None
    app.handheld.backlight.wake()  # a page does not dim
    app.frame()
    _news.update(due=chip.now, scene=app.scene, ready=_awaits_press() and not _pointed)
    told = json.dumps(_news)
    _news.clear()
    _news.update(squares=[], notes=[])
    return told
