"""Reads pins and numbers from settings.toml, and names the setting when one is wrong."""

from __future__ import annotations

import os

import board
from microcontroller import Pin


class SetupError(Exception):
    """The board is unknown, or settings.toml is wrong. The message names the cause."""


def setting(name: str) -> str:
    """A CUBEMATCH_ line of settings.toml as text, or "" if there is none."""
    try:
        value = os.getenv("CUBEMATCH_" + name)
    except ValueError:
        raise SetupError(
            "settings.toml: CUBEMATCH_%s must be a whole number or text in double quotes" % name
        ) from None
    return "" if value is None else str(value).strip()


def wrong(name: str, problem: str) -> SetupError:
    return SetupError("settings.toml: CUBEMATCH_%s %s" % (name, problem))


def number(name: str, low: int, high: int, default: int | None = None) -> int:
    text = setting(name)
    if not text and default is not None:
        return default
    text = {"true": "1", "false": "0"}.get(text.lower(), text)
    if not (text.isdigit() and low <= int(text) <= high):
        found = "is '%s', and" % text if text else "is missing: it"
        raise wrong(name, "%s must be a whole number from %d to %d" % (found, low, high))
    return int(text)


def pins(required: tuple[str, ...], optional: tuple[str, ...] = ()) -> dict[str, Pin]:
    """The pin of each setting that is there, all different."""
    found: dict[str, Pin] = {}
    for name in required + optional:
        text = setting(name)
        if not text and name in optional:
            continue
        if not text:
            raise wrong(name, 'is missing: it must name a pin, such as "GP2"')
        pin = getattr(board, text.upper(), None)
        if not isinstance(pin, Pin):
            raise wrong(name, "is '%s', and this board has no such pin" % text)
        for other in found:
            if found[other] is pin:
                raise wrong(name, "and CUBEMATCH_%s both use the pin %s" % (other, text))
        found[name] = pin
    return found
