"""Stands in for `keypad`."""

from __future__ import annotations

from sim.device.firmware import chip, supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: int | None = None
    ) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = timestamp or 0


class EventQueue:
    def __init__(self) -> None:
        self._waiting: list[int] = []  # for each event its time, then its key and direction
        self.overflowed = False

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def get_into(self, event: Event) -> bool:
        """The game looks at its keys once a frame, so the simulator takes its turn here."""
        if not self._waiting:
            chip.end_frame()
        if not self._waiting:
            return False
        event.timestamp = self._waiting.pop(0)
        packed = self._waiting.pop(0)
        event.key_number = packed >> 1
        event.pressed = bool(packed & 1)
        return True


class _Scanner:
    def _watch(self, contacts: Sequence[str], inverted: bool, max_events: int) -> None:
        self.events = EventQueue()
        self._contacts = contacts
        self._inverted = inverted
        self._max_events = max_events
        self._pressed = bytearray(len(contacts))
        chip.scanners.append(self._scan)
        self._scan()

    def _scan(self) -> None:
        for number in range(len(self._contacts)):
            pressed = (self._contacts[number] in chip.closed) != self._inverted
            if pressed != self._pressed[number]:
                self._pressed[number] = pressed
                if len(self.events._waiting) < 2 * self._max_events:
                    self.events._waiting.append(supervisor.ticks_ms())
                    self.events._waiting.append(number << 1 | pressed)
                else:
                    self.events.overflowed = True


class Keys(_Scanner):
    def __init__(
        self,
        pins: Sequence[chip.Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        chip.claim(*pins)
        self._watch(
            [pin.name for pin in pins], value_when_pressed != chip.pressed_level, max_events
        )


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: chip.Pin,
        data: chip.Pin,
        latch: chip.Pin,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        chip.claim(clock, data, latch)
        inputs = ["SHIFT%d" % n for n in range(key_count)] if value_to_latch else []
        self._watch(inputs, value_when_pressed != chip.pressed_level, max_events)
