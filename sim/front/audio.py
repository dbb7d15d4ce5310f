"""Makes the simulated board's notes audible on the desktop."""

from __future__ import annotations

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pygame

_RATE = 22050
_LOUDEST = 9000  # of 32,767: a square wave is harsh


def samples(note: int, envelope: Any) -> array[int]:
    """A square wave that swells and dies away, as synthio makes it."""
    period = _RATE / (440 * 2 ** ((note - 69) / 12))
    rise, fall = envelope.attack_time * _RATE, envelope.decay_time * _RATE
    peak = envelope.attack_level * _LOUDEST
    levels = (peak * min(n / rise, 1 - (n - rise) / fall) for n in range(int(rise + fall)))
    return array(
        "h", (round(level if n % period < period / 2 else -level) for n, level in enumerate(levels))
    )


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """Without a sound card ALSA prints a screenful, straight to the process's error stream."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Audio:
    """Stays silent on a machine with no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[tuple[int, float], pygame.mixer.Sound] = {}
        self._playing: pygame.mixer.Sound | None = None
        try:
            with _quiet_libraries():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self.works = True
        except (pygame.error, NotImplementedError):
            self.works = False

    def sound(self, note: int, envelope: Any) -> None:
        """Start a note, or with 0 let the last one go."""
        if self._playing:
            self._playing.fadeout(round(envelope.release_time * 1000))
            self._playing = None
        if note and self.works:
            key = (note, envelope.attack_level)
            if key not in self._sounds:
                self._sounds[key] = pygame.mixer.Sound(buffer=samples(note, envelope))
            self._playing = self._sounds[key]
            self._playing.play()
