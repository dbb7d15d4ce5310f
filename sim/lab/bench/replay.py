"""Records a simulated board's inputs, and plays them again under the 32-bit MicroPython."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from pathlib import Path

from sim.device.loader import STAND_INS
from sim.device.micropython import MicroPython, stand_in_files
from sim.device.simulator import Simulator

_PROBES = Path(__file__).with_name("probes")
_FACTS = (
    "board_id",
    "pin_names",
    "platform",
    "flash",
    "own_display",
    "own_scan",
    "needs_mode_3",
    "pressed_level",
    "amplifier",
)


class Recording:
    """Make it before the simulator's first frame."""

    def __init__(self, simulator: Simulator) -> None:
        self._chip = chip = simulator.chip
        self._settings = simulator.loader.files["settings.toml"]
        self.frames = 0
        self._events: list[tuple[int, str, bool, int]] = []
        self._times = array("I", [0])
        self._noise: bytes = b""
        self._facts = repr({name: getattr(chip, name) for name in _FACTS})
        set_contact, noise, end_frame = chip.set_contact, chip.noise, chip.end_frame

        def record_contact(name: str, down: bool) -> None:
            self._events.append((self.frames, name, down, chip.now))
            set_contact(name, down)

        def record_noise(size: int) -> bytes:
            drawn: bytes = noise(size)
            self._noise += drawn
            return drawn

        def count_frame() -> None:
            self.frames += 1
            end_frame()
            self._times.append(chip.now)

        self._received: list[tuple[int, bytes]] = []
        if chip.wire:
            consume = chip.wire.consume

            def record_received(count: int) -> None:
                self._received.append((self.frames, bytes(chip.wire.waiting()[:count])))
                consume(count)

            chip.wire.consume = record_received
        chip.set_contact, chip.noise, chip.end_frame = record_contact, record_noise, count_frame

    def load(self, drive: Mapping[str, bytes]) -> MicroPython:
        """An interpreter with the stand-ins up and `probe` ready, and none of the game loaded."""
        files = {
            **drive,
            "settings.toml": self._settings,
            "times": self._times.tobytes(),
            **stand_in_files(_PROBES.glob("*.py")),
        }
        # The probes bring their own of these.
        stand_ins = sorted(
            {path.stem for path in STAND_INS.glob("*.py")}
            - {"__init__", "chip", "gc", "bitmaptools", "displayio"}
        )
        python = MicroPython(files)
        arguments = f"{self._facts}, {stand_ins}, {self._events}, {self._noise!r}, {self._received}"
        python.run(f"import game_probe as probe; probe.power_on({arguments})")
        return python

    def check_outcome(self, python: MicroPython) -> None:
        """What is saved and sent follows from the deals and pushes, so it shows any difference."""
        outcome = (bytes(self._chip.flash), self._chip.sent_digest)
        same = python.run(f"print((probe.chip.flash, probe.chip.sent_digest) == {outcome})")
        if same.strip() != "True":
            raise RuntimeError("the game went differently under MicroPython")
