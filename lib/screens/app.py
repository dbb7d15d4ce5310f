"""The one loop: a press goes to the scene, and the scene's changes go to the display."""

from __future__ import annotations

import gc
import sys
import time

from micropython import const
from supervisor import ticks_ms

from handheld import unload
from handheld.buttons import START, A
from handheld.ticks import since
from screens.flow import BUSY, FLOURISH, SHOW, THINKING
from screens.keeper import Keeper
from screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld import Handheld
    from screens.cable import Cable
    from screens.flow import Script
    from screens.session import Session

_FRAME_MS = const(30)
# Scenes import these as they need them, and they leave the heap with the scene.
_PASSING = ("screens.scenes.", "screens.parts.", "engine.restore", "adafruit_displayio_layout.")
_SPENT = ("handheld.startup", "handheld.boards", "handheld.homemade", "handheld.wiring")


class App:
    session: Session  # None while there is no game, which only the menus meet

    def __init__(self, handheld: Handheld, resume: bool = False) -> None:
        unload(*_SPENT)
        self.handheld = handheld
        self.stage = Stage(handheld.display)
        self.keeper = Keeper(handheld)
        self.cable: Cable | None = None
        self.resuming = resume  # go straight into the saved game
        self.mood = BUSY  # what the scene yielded last
        self.pausable = False  # a scene sets this if Start may interrupt it
        self.scene = "boot"
        self._script: Script[str] | None = None

    def frame(self) -> None:
        began = ticks_ms()
        press = self._poll()
        if self.cable:
            self.cable.exchange()
            self._follow_cable()
        mood = self.mood
        if press >= START and self.pausable:
            self.scene = "pause"
            self._script = None
        elif press and mood in (SHOW, FLOURISH):
            while self._script and self.mood == mood:
                self._step(0)
            if mood == FLOURISH or press < A:
                self._step(press)
        else:
            self._step(press)
        while self._script is None:
            self._follow_cable()
            self._open_scene()
            self._step(None)
            self.handheld.buttons.forget()
        if self.handheld.speaker:
            self.handheld.speaker.update()
        self.handheld.display.refresh()
        while self.mood != THINKING and since(began) < _FRAME_MS:
            time.sleep(0.005)

    def sound(self, tune: bytes) -> None:
        if self.handheld.speaker:
            self.handheld.speaker.play(tune)

    def _follow_cable(self) -> None:
        scene = self.cable.steer(self.scene) if self.cable else self.scene
        if scene != self.scene:
            self.scene = scene
            self._script = None
            self.pausable = False
            self.handheld.backlight.wake()

    def _poll(self) -> int:
        handheld = self.handheld
        press = handheld.buttons.poll()
        if press and handheld.backlight.wake():
            handheld.buttons.forget()  # the press that wakes the screen does nothing else
            return 0
        handheld.backlight.update()
        if handheld.backlight.idle:
            self.keeper.note_idle()
        return press

    def _step(self, press: int | None) -> None:
        if self._script:
            try:
                # A generator that has not started accepts only None.
                self.mood = self._script.send(press)  # type: ignore[arg-type]
            except StopIteration as end:
                self.scene = end.value
                self._script = None

    def _open_scene(self) -> None:
        self.stage.clear()
        self.pausable = False
        unload(*_PASSING)
        gc.collect()
        name = "screens.scenes." + self.scene
        __import__(name)
        self._script = sys.modules[name].run(self)
