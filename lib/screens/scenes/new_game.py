"""Who plays, and which game."""

from __future__ import annotations

from micropython import const

from engine.cubes import NONE
from engine.game import STANDARD
from engine.profile import PLAYERS
from screens import modules, seating
from screens.card import Card
from screens.catalogue import CUBE, PLAY, PLUG, PORTRAITS, ROBOT, SILVER, STAR, TWO, YELLOW
from screens.ladder import ask_level
from screens.menu import BACK, Menu
from screens.page import menu
from screens.words import word

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from screens.app import App
    from screens.flow import Script


def run(app: App) -> Script[str]:
    profile = app.keeper.profile
    company = 0
    while True:
        company = yield from _ask_company(app, company)
        if company == BACK:
            return "title"
        if company == 2:
            return "link_wait"
        level = NONE if company else profile.player().next_opponent()
        # The player in each seat, and the first one's head start.
        pair = [profile.chosen, (profile.chosen + 1) % PLAYERS, 0]
        kind = BACK
        while kind == BACK:
            if company:
                if not (yield from _ask_pair(app, pair)):
                    break
            else:
                level = yield from ask_level(app, level)
                if level == BACK:
                    break
            kind = yield from _ask_kind(app)
        else:
            app.keeper.unpack()
            if app.keeper.has_game():
                choice = yield from _ask_replace(app)
                if choice != 1:
                    return "title" if choice == BACK else seating.resume(app)
            app.keeper.begin(
                seating.new_table(kind, level), pair[:2], pair[2] if kind == STANDARD else 0
            )
            return seating.resume(app)


def _ask_replace(app: App) -> Script[int]:
    """0 keeps the old game. Its score and the title's two icons tell that without words."""
    stage = app.stage
    unit = stage.unit
    stage.page(word("replace.heading"))
    session = seating.saved_session(app.keeper)
    view = session.view()
    for seat in range(2):
        x = stage.width // 2 + (seat * 26 - 21) * unit
        stage.icon(session.icon(seat), x, 21 * unit)
        if view.kind == STANDARD:
            stage.text(21 * unit, 1, YELLOW, x + 11 * unit, 6 * unit).say(str(view.scores[seat]))
    modules.wrapping().paragraph(stage.text(35 * unit, 3), word("replace.question"))
    entries = [word("replace.keep"), word("replace.start")]
    return (yield from menu(app, entries, (PLAY, CUBE), 70, 104).choose())


def _ask_company(app: App, company: int) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    chosen = app.keeper.profile.chosen
    stage.page(word("players.heading"))
    side = stage.width // stage.cell // 3 * stage.cell
    stage.portrait(PORTRAITS[chosen], side, 22 * unit)
    rivals = ("normal", PORTRAITS[(chosen + 1) % PLAYERS], "plug")
    rival = stage.portrait(rivals[0], stage.width - side, 22 * unit)
    entries = [word("players.one"), word("players.two")]
    if app.handheld.link_pins:
        entries.append(word("players.link"))
    options = menu(app, entries, (ROBOT, TWO, PLUG), 58, 104)
    return (yield from options.choose(company, lambda row: stage.portray(rival, rivals[row])))


def _ask_pair(app: App, pair: list[int]) -> Script[bool]:
    stage = app.stage
    unit = stage.unit
    middle = stage.width // 2
    stage.page(word("pair.heading"), "settings.footer")
    faces = [stage.portrait("sun", middle + side * unit, 19 * unit) for side in (-24, 24)]
    stars = stage.sprite(stage.icons, NONE, middle - 51 * unit, 21 * unit, 1, 3)
    options = menu(app, _pair_entries(pair), (PLAY, 0, 0, STAR), 53, 105)
    choice = 0
    while True:
        for seat in range(2):
            stage.portray(faces[seat], PORTRAITS[pair[seat]])
            options.icons[1 + seat].put(pair[seat])
        for point in range(3):
            stars.put(STAR if point < pair[2] else NONE, point)
        options.say(_pair_entries(pair))
        choice = yield from options.choose(choice)
        if choice <= 0:
            return choice == 0
        if choice == 3:
            pair[2] = (pair[2] + 1) % 4
        else:
            pair[choice - 1] = (pair[choice - 1] + 1) % PLAYERS
            if pair[0] == pair[1]:
                pair[1] = (pair[1] + 1) % PLAYERS


def _pair_entries(pair: list[int]) -> list[str]:
    return [
        word("pair.start"),
        word("pair.youngest", word("name." + PORTRAITS[pair[0]])),
        word("pair.other", word("name." + PORTRAITS[pair[1]])),
        word("pair.head_start", pair[2]),
    ]


def _ask_kind(app: App) -> Script[int]:
    stage = app.stage
    unit = stage.unit
    stage.page(word("kind.heading"))
    left = stage.cell + 3 * unit
    for index, key in enumerate(("kind.standard_is", "kind.five_minute_is")):
        y = (22 + index * 43) * unit
        Card(stage, 2 * unit, y + 4 * unit, stage.face + 5 * unit, NONE if index else 0)
        stage.text(y + 13 * unit, 2, SILVER, left, stage.width - left).say(word(key))
    entries = [word("kind.standard"), word("kind.five_minute")]
    # The cards beside them are their icons.
    return (yield from Menu(app, entries, (), (22 * unit, 65 * unit), left).choose())
