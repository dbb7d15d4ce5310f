"""After an unexpected error: says so, and decides how to start again."""

from __future__ import annotations

import gc
import time
import traceback

from displayio import Group
from micropython import const
from supervisor import ticks_ms

from handheld.buttons import A
from handheld.ticks import since
from screens.sheets import SILVER, YELLOW
from screens.stage import Stage
from screens.words import word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld import Handheld

_SHOWN_MS = const(3000)
_SOON_MS = const(120000)
_last_at: int | None = None


def recover(handheld: Handheld, error: Exception) -> bool:
    """True to go back into the saved game.

    A second error soon after may come from that very game. It waits for a press and leads to
    the title, so the game can never restart in a loop.
    """
    global _last_at
    traceback.print_exception(error)
    again = _last_at is not None and since(_last_at) < _SOON_MS
    gc.collect()
    stage = Stage(handheld.display)
    stage.clear()
    unit = stage.unit
    stage.picture("easy", stage.width // 2, 12 * unit)
    stage.text(50 * unit, 2, YELLOW).say(word("crash.heading"))
    stage.text(74 * unit, 2).say(word("menu.to_title" if again else "crash.resuming"))
    stage.text(104 * unit, 1, SILVER).say(type(error).__name__)
    handheld.backlight.wake()
    handheld.buttons.forget()
    began = ticks_ms()
    while handheld.buttons.poll() != A and (again or since(began) < _SHOWN_MS):
        handheld.backlight.update()
        if handheld.speaker:
            handheld.speaker.update()
        handheld.display.refresh()
        time.sleep(0.05)
    handheld.backlight.wake()
    handheld.display.root_group = Group()
    _last_at = ticks_ms()
    return not again
