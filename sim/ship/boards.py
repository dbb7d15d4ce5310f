"""The hardware that the simulator pretends to be, as seen from outside the firmware."""

from __future__ import annotations

from dataclasses import dataclass

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")


@dataclass(frozen=True)
class Board:
    id: str
    platform: str  # as sys.platform names the chip
    size: tuple[int, int] | None  # of the built-in display
    pins: tuple[str, ...]
    # What each button closes: a pin, an input of the shift register, or one end of a stick's axis.
    wiring: dict[str, str]

    @property
    def nvm_size(self) -> int:
        return 4096 if self.platform.startswith("RP2") else 8192


def _shift_register(*buttons: str) -> dict[str, str]:
    return {button: f"SHIFT{number}" for number, button in enumerate(buttons)}


def _on_pins(prefix: str, start: str, select: str) -> dict[str, str]:
    names = [*(button.upper() for button in BUTTONS[:6]), start, select]
    return {button: prefix + name for button, name in zip(BUTTONS, names, strict=True)}


_SAMD51 = "MicroChip SAMD51"
_ADAFRUIT = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH", "SPEAKER", "SPEAKER_ENABLE", "TX", "RX")
_STICK = {"up": "JOYSTICK_Y-", "down": "JOYSTICK_Y+", "left": "JOYSTICK_X-", "right": "JOYSTICK_X+"}
_SWITCHES = _on_pins("SW_", "X", "Y")
_THUMBY = _on_pins("BUTTON_", "MENU", "BUMPER_LEFT")
_PICO = tuple(f"GP{number}" for number in (*range(23), 26, 27, 28))

HANDHELDS = (
    Board(
        "pybadge",
        _SAMD51,
        (160, 128),
        _ADAFRUIT,
        _shift_register("b", "a", "start", "select", "right", "down", "up", "left"),
    ),
    Board(
        "pygamer",
        _SAMD51,
        (160, 128),
        (*_ADAFRUIT, "JOYSTICK_X", "JOYSTICK_Y"),
        _shift_register("b", "a", "start", "select") | _STICK,
    ),
    Board(
        "pimoroni_picosystem",
        "RP2040",
        (240, 240),
        (*_SWITCHES.values(), "AUDIO", "TX", "RX"),
        _SWITCHES,
    ),
    Board(
        "pajenicko_picopad",
        "RP2040",
        (320, 240),
        (*_SWITCHES.values(), "AUDIO", "TX", "RX"),
        _SWITCHES,
    ),
    Board(
        "tinycircuits_thumby_color",
        "RP2350",
        (128, 128),
        (*_THUMBY.values(), "SPEAKER", "SPEAKER_ENABLE"),
        _THUMBY,
    ),
)
# Bare boards, to which settings.toml adds a display and buttons.
_BARE = (
    Board("raspberry_pi_pico", "RP2040", None, _PICO, {}),
    Board("raspberry_pi_pico_w", "RP2040", None, _PICO, {}),
    Board("raspberry_pi_pico2", "RP2350", None, _PICO, {}),
    Board("raspberry_pi_pico2_w", "RP2350", None, _PICO, {}),
)
BOARDS = {board.id: board for board in HANDHELDS + _BARE}
