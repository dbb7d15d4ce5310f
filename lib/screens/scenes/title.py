"""The title screen."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from engine.cubes import NONE
from engine.profile import LEVELS, PER_SET, SETS
from screens.catalogue import COG, CUBE, HAND, PIECE, PLAY, PORTRAITS, STAR
from screens.menu import BACK, Menu
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.profile import Player
    from screens.app import App
    from screens.flow import Script

_LEADS_TO = ("resume", "new_game", "puzzles", "tutorial", "settings", "players")


def run(app: App) -> Script[str]:
    stage = app.stage
    unit = stage.unit
    profile = app.keeper.profile
    sheet = stage.sheet("logo", stage.cell if stage.scale > 1 else 16)  # by its strips' width
    strips = (110 * stage.scale + sheet.width - 1) // sheet.width
    logo = stage.sprite(
        sheet, 0, (stage.width - strips * sheet.width) // 2, 21 * (unit - stage.scale), strips
    )
    logo.solid = True
    for strip in range(strips):
        logo.put(strip, strip)
    keys = ("title.continue", "title.play", "title.puzzles", "title.tutorial", "title.settings")
    entries = [word(key) for key in keys] + [word("name." + PORTRAITS[profile.chosen])]
    icons = (PLAY, CUBE, PIECE, HAND, COG, profile.chosen)
    first = 0 if app.keeper.has_game() else 1
    # Placed by hand, so that the title need not wait for the menus' libraries.
    pitch = (stage.height - 42 * unit) // (len(entries) - first)
    tops = [44 * unit + row * pitch for row in range(len(entries) - first)]
    options = Menu(app, entries[first:], icons[first:], tops, right=32 * unit)
    # The next thing to try: a star winks beside its entry, and its picture stands in the corner.
    entry, picture = _next_thing(profile.player())
    stage.portrait(picture, stage.width - 17 * unit, stage.height - 33 * unit)
    row = options.rows[entry - first]
    star = stage.icon(STAR, row.x + row.width + 2 * unit, row.y)
    choice = BACK
    while choice == BACK:
        choice = yield from options.choose(
            0, lambda _: star.put(STAR if ticks_ms() & 0x300 else NONE)
        )
    return _LEADS_TO[choice + first]


def _next_thing(player: Player) -> tuple[int, str]:
    """First the tutorial; then opponents, with a set of puzzles after each."""
    beaten = sum(won > 0 for won in player.record[::2])
    if not (beaten or player.lesson):
        return _LEADS_TO.index("tutorial"), "normal"
    if sum(bits + 1 == 1 << PER_SET for bits in player.solved) < min(beaten, SETS):
        return _LEADS_TO.index("puzzles"), "trophy"
    return _LEADS_TO.index("new_game"), LEVELS[player.next_opponent()]
