"""Records a simulated screen as a GIF."""

from __future__ import annotations

import sys
from pathlib import Path

from PIL import Image

from sim.device.simulator import Simulator

MOST_PICTURES = 5000
_SHORTEST_MS = 20  # viewers slow down anything quicker
_LONGEST_MS = 60_000
_LAST_MS = 1500


class Film:
    def __init__(self, simulator: Simulator, zoom: int = 1) -> None:
        self._simulator = simulator
        self._zoom = zoom
        self._pictures: list[Image.Image] = []
        self._times: list[int] = []
        self._last = b""
        simulator.smooth = True
        simulator.on_frame = self._shoot

    def _shoot(self) -> None:
        picture, now = self._simulator.picture(), self._simulator.chip.now
        if picture.tobytes() == self._last or len(self._pictures) == MOST_PICTURES:
            return
        self._last = picture.tobytes()
        if self._times and now - self._times[-1] < _SHORTEST_MS:
            self._pictures.pop()
            now = self._times.pop()
        self._pictures.append(picture.convert("P", palette=Image.Palette.ADAPTIVE, colors=256))
        self._times.append(now)
        if len(self._pictures) == MOST_PICTURES:
            print(f"cubematch: the GIF ends here, at {MOST_PICTURES:,} pictures", file=sys.stderr)

    def save(self, path: Path) -> None:
        self._shoot()
        ends = [*self._times[1:], self._times[-1] + _LAST_MS]
        durations = [
            min(end - start, _LONGEST_MS) for start, end in zip(self._times, ends, strict=True)
        ]
        size = tuple(side * self._zoom for side in self._pictures[0].size)
        first, *rest = (
            picture.resize((size[0], size[1]), Image.Resampling.NEAREST)
            for picture in self._pictures
        )
        first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
