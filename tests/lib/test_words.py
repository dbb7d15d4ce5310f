import re

import pytest

from sim.paths import DRIVE
from sim.ship.files import drive_files
from sim.ship.languages.places import Place, place_of
from sim.ship.settings import LANGUAGES
from tests.tour import ONE_OF_EACH_SIZE, every_screen

FOLDER = DRIVE / "lib" / "screens" / "languages"


def strings(code):
    lines = (FOLDER / f"{code}.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(" = ", 1) for line in lines if line and not line.startswith("#"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_is_complete_and_the_font_has_its_letters(player, code):
    player.press("")
    font, words = player.simulator.app.stage.font, player.simulator.loader.modules["screens.words"]
    english, texts = strings("en"), strings(code)
    assert list(texts) == list(english)
    words.speak(code)
    for key, text in texts.items():
        assert words.word(key) == text and text.count("{}") == english[key].count("{}")
        assert font.spell(text + "ÄÖÜäöüßëé").count(b"?") == text.count("?"), key


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_every_string_is_shown_and_fits_its_place(power_on, board, code):
    player = power_on(board, settings={"CUBEMATCH_LANGUAGE": code})
    player.press("")
    modules = player.simulator.loader.modules
    text, book = modules["screens.text"].Text, modules["screens.words"].Book
    set_rows, find, asked, latest = text.set_rows, book.find, set(), {}
    longest_name = max((t for k, t in strings(code).items() if k.startswith("name.")), key=len)

    def spying_find(self, key):
        asked.add(key.decode())
        return longest_name if key.startswith(b"name.") else find(self, key)

    def spying_set_rows(self, rows, centred=True):
        set_rows(self, rows, centred)
        latest[self, self.words.replace(" ", "")] = self.fits() and len(rows) <= self.lines

    book.find, text.set_rows = spying_find, spying_set_rows
    player.simulator.app._script = None  # draws the first screen again
    player.simulator.step()
    for _ in every_screen(player, power_on()):
        pass
    assert [words for (_, words), fits in latest.items() if not fits] == []
    assert {key for key in strings("en") if not key.startswith("name.")} <= asked


def places_on(power_on, board):
    """Each English text's key and place, whenever it is shown by itself."""
    player = power_on(board, settings={"CUBEMATCH_LANGUAGE": "en"})
    player.press("")
    modules = player.simulator.loader.modules
    text, book = modules["screens.text"].Text, modules["screens.words"].Book
    set_rows, split, find = text.set_rows, text.split, book.find
    asked, splitting, seen = {}, set(), set()

    def spying_find(self, key):
        found = find(self, key)
        asked.pop(key, None)  # of two keys with one text, the later is the one that shows
        asked[key] = re.escape(found.replace(" ", "")).replace(r"\{\}", ".+")
        return found

    def note(self, words):
        for key in reversed(asked):
            if re.fullmatch(asked[key], words.replace(" ", "")):
                seen.add((key.decode(), Place(self.room, max(self.lines, 1 + (self in splitting)))))
                return

    def spying_split(self, words):
        splitting.add(self)  # the advice is two texts of one line each
        note(self, words)
        return split(self, words)

    def spying_set_rows(self, rows, centred=True):
        note(self, " ".join(rows))
        set_rows(self, rows, centred)

    book.find, text.split, text.set_rows = spying_find, spying_split, spying_set_rows
    player.simulator.app._script = None  # draws the first screen again
    player.simulator.step()
    for _ in every_screen(player, power_on()):
        pass
    return seen


def test_the_table_of_places_has_each_text_s_tightest(power_on):
    seen = {pair for board in ONE_OF_EACH_SIZE for pair in places_on(power_on, board)}
    tightest = dict(sorted(seen, key=lambda pair: (-pair[1].room * pair[1].lines, pair[1])))
    # The tour does not put every name everywhere, but any name can stand wherever one does.
    names = [key for key in tightest if key.startswith("name.")]
    tightest |= dict.fromkeys(names, min(tightest[key] for key in names))
    rows = [
        f'    "{key}": Place({place.room}, {place.lines}),'
        for key, place in sorted(tightest.items())
        if place_of(key) != place
    ]
    assert len(tightest) > len(strings("en")) * 0.9
    if rows:
        pytest.fail("\n".join(["Put these into sim/ship/languages/places.py:", *rows]), False)


def test_the_language_is_asked_once_and_can_be_changed_later(power_on):
    player = power_on()
    player.pick("Nederlands", "welcome.skip")
    again = power_on(nvm=player.simulator.chip.flash)
    assert again.scene == "title" and "Nieuw spel" in again.texts()
    again.pick("title.settings", "settings.language", "Deutsch")
    again.press("b")
    last = power_on(nvm=again.simulator.chip.flash)
    assert last.scene == "title" and "Neues Spiel" in last.texts()


def test_a_new_language_is_one_file_however_it_was_saved(power_on, own_drive):
    french = "\ufefflanguage.name=Francais\r\n\r\n"
    french += "  Title.Play\t=  Jouer = gagner \r\ntitle.settings = Réglages"
    (own_drive / "lib/screens/languages/fr.txt").write_bytes(french.encode())
    (own_drive / "lib/screens/languages/._fr.txt").write_bytes(b"\0\5\x16\7")
    player = power_on()
    player.pick("Francais", "welcome.skip")
    assert player.texts() == ["Jouer = gagner", "Puzzles", "Learn to play", "Réglages", "Sun"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"= New game", b"= New game, please"),
        lambda text: text.replace(b"= New game", b"= Go"),
        lambda text: b"# mine\n" + text[:-7],
        lambda text: text + b"zoo.heading = Zoo",
    ],
)
def test_a_language_that_was_edited_on_the_drive_outranks_its_index(power_on, edit):
    files = drive_files(None, False)
    name = "lib/screens/languages/en.txt"
    files[name] = edit(files[name])
    player = power_on(drive=files)
    player.press("")
    lines = [line.partition("=") for line in files[name].decode().splitlines() if "=" in line]
    wanted = {key.strip(): text.strip() for key, _, text in lines if key[0] != "#"}
    book = player.simulator.loader.modules["screens.words"].Book
    # A new book for each, or the first stale line would mend the index for all the others.
    assert {key: book("en").find(key.encode()) for key in wanted} == wanted


def test_a_language_as_installed_is_never_indexed_on_the_board(player):
    player.press("down a")
    player.pick("welcome.skip", "title.settings")
    assert "Einstellungen" in player.texts()
    assert "screens.word_index" not in player.simulator.loader.modules
