"""After an unexpected error: says so, and decides how to start again."""

from __future__ import annotations

import time
import traceback

from micropython import const
from supervisor import ticks_ms

from handheld.buttons import A
from handheld.ticks import since
from screens import words
from screens.catalogue import SILVER, YELLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld import Handheld
    from screens.stage import Stage

_SHOWN_MS = const(3000)
_SOON_MS = const(120000)


def recover(handheld: Handheld, stage: Stage, error: Exception, last_at: int | None) -> bool:
    """True to go back into the saved game. `last_at` is when the error before it came.

    A second error soon after may come from that very game. It waits for a press and leads to
    the title, so the game can never restart in a loop.
    """
    traceback.print_exception(error)
    again = last_at is not None and since(last_at) < _SOON_MS
    words.speak(words.language or "en")
    unit = stage.unit
    stage.portrait("easy", stage.width // 2, 12 * unit)
    stage.text(50 * unit, 2, YELLOW).say(words.word("crash.heading"))
    stage.text(74 * unit, 2).say(words.word("menu.to_title" if again else "crash.resuming"))
    stage.text(104 * unit, 1, SILVER).say(type(error).__name__)
    stage.painter.paint()
    handheld.backlight.wake()
    handheld.buttons.forget()
    began = ticks_ms()
    while handheld.buttons.poll() != A and (again or since(began) < _SHOWN_MS):
        handheld.backlight.update()
        if handheld.speaker:
            handheld.speaker.update()
        time.sleep(0.05)
    handheld.backlight.wake()
    return not again
