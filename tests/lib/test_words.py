import pytest

from sim.paths import DRIVE
from sim.ship.boards import HANDHELDS
from sim.ship.settings import LANGUAGES
from tests.tour import every_screen

FOLDER = DRIVE / "lib" / "screens" / "languages"
ONE_OF_EACH_SIZE = list({board.size: board.id for board in HANDHELDS}.values())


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
    text, book = modules["screens.text"].Text, modules["screens.words"]._Book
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
    french = "\ufeff# French\r\nlanguage.name=Francais\r\n\r\n"
    french += "title.play\t=  Jouer = gagner \r\ntitle.settings = Réglages"
    (own_drive / "lib/screens/languages/fr.txt").write_bytes(french.encode())
    (own_drive / "lib/screens/languages/._fr.txt").write_bytes(b"\0\5\x16\7")
    player = power_on()
    player.pick("Francais", "welcome.skip")
    assert player.texts() == ["Jouer = gagner", "Learn to play", "Réglages"]
