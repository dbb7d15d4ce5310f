"""How much room each text has on the tightest screen. A test holds this to the real screens."""

from __future__ import annotations

import textwrap
from fnmatch import fnmatchcase
from typing import NamedTuple

from sim.ship.art.font import measure


class Place(NamedTuple):
    room: int  # in font pixels
    lines: int


DEFAULT = Place(106, 1)  # an entry of a menu
# A key's own row counts before a pattern's, and of the patterns the first that matches.
PLACES: dict[str, Place] = {
    "crash.heading": Place(117, 2),
    "*heading": Place(117, 1),
    "*footer": Place(117, 1),
    "crash.*": Place(117, 2),
    "curtain.ready": Place(117, 1),
    "curtain.*": Place(117, 2),
    "habit.*": Place(117, 2),
    "kind.*_is": Place(99, 2),
    "kind.standard": Place(86, 1),
    "kind.five_minute": Place(86, 1),
    "learn.*": Place(110, 1),
    "level.*": Place(81, 1),
    "link.back": Place(117, 1),
    "link.ended": Place(117, 1),
    "link.found": Place(117, 1),
    "link.pause": Place(117, 1),
    "link.waiting": Place(117, 1),
    "link.youngest_picks": Place(117, 2),
    "link.*": Place(117, 4),
    "menu.*": Place(117, 1),
    "name.*": Place(44, 1),
    "newer.question": Place(117, 4),
    "offer.question": Place(117, 3),
    "play.*": Place(110, 1),
    "puzzle.*": Place(110, 1),
    "reveal.go_on": Place(34, 1),
    "reveal.match": Place(42, 1),
    "reveal.*": Place(110, 1),
    "replace.question": Place(117, 3),
    "review.*": Place(117, 2),
    "rules.*_text": Place(117, 5),
    "welcome.question": Place(117, 2),
    "winner.wins": Place(117, 1),
    "winner.you_win": Place(117, 1),
}


def place_of(key: str) -> Place:
    matches = (place for pattern, place in PLACES.items() if fnmatchcase(key, pattern))
    return PLACES.get(key) or next(matches, DEFAULT)


def fits(text: str, place: Place) -> bool:
    if measure(text) <= place.room:
        return True
    rows = _paragraph(text, place.room) if place.lines > 2 else _halves(text)
    return len(rows) <= place.lines and max(map(measure, rows)) <= place.room


def _halves(text: str) -> list[str]:
    """As `screens.text.Text.split`."""
    middle = len(text) // 2
    before, after = text.rfind(" ", 0, middle + 1), text.find(" ", middle)
    cut = before if after < 0 or 0 < middle - before <= after - middle else after
    return [text[:cut], text[cut + 1 :]] if cut > 0 else [text]


def _paragraph(text: str, room: int) -> list[str]:
    """As `screens.paragraph`, where it has no room for margins."""
    for letters in range(max(len(text) * room // measure(text), 4) + 1, 1, -2):
        rows = textwrap.wrap(text, letters, break_on_hyphens=False)
        if max(map(measure, rows)) <= room:
            break
    return rows
