"""The one loop: a press goes to the scene, and the scene's changes go to the painter."""

from __future__ import annotations

import gc
import time

from micropython import const
from supervisor import ticks_ms

from handheld.buttons import START, A
from handheld.ticks import since
from screens import flow, modules
from screens.catalogue import DISK
from screens.flow import BUSY, FLOURISH, FRAME_MS, READY, SHOW, THINKING
from screens.keeper import Keeper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.profile import Player
    from handheld import Handheld
    from screens.cable import Cable
    from screens.flow import Script
    from screens.session import Session
    from screens.stage import Stage


class App:
    session: Session  # None while there is no game, which only the menus meet

    def __init__(self, handheld: Handheld, stage: Stage, resume: bool = False) -> None:
        self.handheld = handheld
        self.stage = stage
        self.keeper = Keeper(handheld)
        self.cable: Cable | None = None
        self.resuming = resume  # go straight into the saved game
        self.mood = BUSY  # what the scene yielded last
        self.pausable = False  # a scene sets this if Start may interrupt it
        self.scene = "boot"
        self.puzzle = 0  # the one that was chosen
        self._script: Script[str] | None = None
        self._painted = False  # the last frame changed the screen
        self.leave_game()

    def frame(self) -> None:
        press = self.poll()
        began = ticks_ms()
        if self.cable:
            self.cable.exchange()
            self._follow_cable()
        self._answer(press)
        while self._script is None:
            self._follow_cable()
            self._open_scene()
            self.step(None)
        handheld = self.handheld
        if handheld.speaker:
            handheld.speaker.update()
        is_new = self.stage.painter.is_new
        painted = self.stage.painter.paint()
        if is_new:
            handheld.buttons.forget()  # those were meant for the screen before
        if self.keeper.due:
            self.save()
        if self.mood == READY:
            if is_new:
                gc.collect()  # the old screen, or its garbage would hold up the next one
            elif modules.load_ahead(bool(self.keeper.game)):
                self.keeper.unpack()
        period = FRAME_MS if FLOURISH <= self.mood <= SHOW else 2 * FRAME_MS
        if not painted and (self.mood == FLOURISH or (self.mood == SHOW and self._painted)):
            period = 1  # a step with nothing to show must not hold up the next
        self._painted = painted
        while self.mood != THINKING and since(began) < period and not handheld.buttons.stirred():
            time.sleep(0.002)

    def turn_to(self, scene: str) -> None:
        self.scene = scene
        self._script = None

    def load_next(self) -> None:
        """Load the scene that the game has come to, while this one ends."""
        scene = self.session.next_scene()
        if scene != self.scene:
            self.session.rival.rest()
            modules.enter(scene)

    def player(self) -> Player:
        """Whoever holds the handheld."""
        profile = self.keeper.profile
        session = self.session
        if session and session.is_saved():
            return profile.players[
                session.players[session.rival.shares_screen and session.view().turn]
            ]
        return profile.player()

    def sound(self, tune: bytes) -> None:
        if self.handheld.speaker:
            self.handheld.speaker.play(tune)

    def apply_settings(self) -> None:
        profile = self.keeper.profile
        flow.pace = 1 + profile.fast
        self.stage.dress(profile.theme)
        if self.handheld.speaker:
            self.handheld.speaker.set_volume(0 if profile.muted else profile.volume)

    def leave_game(self) -> None:
        # Not `del`: MicroPython would keep the deleted attribute's value alive.
        self.session = None  # type: ignore[assignment]
        if self.cable:
            self.cable.close()
            self.cable = None
        modules.drop_game()

    def save(self) -> None:
        """Where every write erases, a mark asks the player not to switch off meanwhile."""
        stage = self.stage
        if self.handheld.nvm_appends:
            self.keeper.write()
            return
        mark = stage.icon(DISK, stage.width - 10 * stage.unit, stage.height - 10 * stage.unit)
        stage.painter.paint()
        self.keeper.write()
        mark.show(False)
        stage.painter.things.pop()
        stage.painter.paint()

    def _answer(self, press: int) -> None:
        mood = self.mood
        if press >= START and self.pausable:
            self.turn_to("pause")
        elif press and FLOURISH <= mood <= SHOW:
            flow.skipping = True
            while self._script and self.mood == mood:
                self.step(0)
            flow.skipping = False
            if not self.stage.painter.is_new and (mood == FLOURISH or press < A):
                self.step(press)
        else:
            self.step(press)

    def _follow_cable(self) -> None:
        if self.cable:
            scene = self.cable.steer(self.scene)
            self.session = self.cable.session  # type: ignore[assignment]
            if scene != self.scene:
                self.turn_to(scene)
                self.pausable = False
                self.handheld.backlight.wake()

    def poll(self) -> int:
        handheld = self.handheld
        press = handheld.buttons.poll()
        if press and handheld.backlight.wake():
            handheld.buttons.forget()  # the press that wakes the screen does nothing else
            return 0
        handheld.backlight.update()
        if handheld.backlight.idle:
            self.keeper.note_idle()
        return press

    def step(self, press: int | None) -> None:
        if self._script:
            try:
                # A generator that has not started accepts only None.
                self.mood = self._script.send(press)  # type: ignore[arg-type]
            except StopIteration as end:
                self.turn_to(end.value)

    def _open_scene(self) -> None:
        self.stage.clear()
        self.pausable = flow.skipping = False
        if self.scene == "title" or self.scene == "puzzles":
            self.leave_game()
        elif self.session:
            self.session.rival.rest()
        self._script = modules.enter(self.scene).run(self)
