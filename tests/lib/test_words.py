import re

import pytest

from sim.boards import HANDHELDS
from sim.paths import DRIVE
from sim.settings import LANGUAGES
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
    for key, text in texts.items():
        assert words.look_up(code, key) == text and text.count("{}") == english[key].count("{}")
        assert all(font.get_glyph(ord(letter)) for letter in text + "ÄÖÜäöüßëé"), key


def places(player, other):
    """Where the English game puts each string: key -> (room, lines)."""
    player.press("")
    modules = player.simulator.loader.modules
    patterns = {key: re.escape(text).replace(r"\{\}", ".+") for key, text in strings("en").items()}
    looked_up, found = set(), {}
    look_up, say = modules["screens.words"].look_up, modules["screens.text"].Text.say

    def spying_look_up(code, key):
        looked_up.add(key)
        return look_up(code, key)

    def spying_say(self, text, centred=True):
        for key in looked_up:
            if re.fullmatch(patterns[key], text):
                found.setdefault(key, set()).add((self.room, self.lines))
        say(self, text, centred)

    modules["screens.words"].look_up = spying_look_up
    modules["screens.text"].Text.say = spying_say
    player.press("b")  # draws the first screen again
    for _ in every_screen(player, other):
        pass
    modules["screens.text"].Text.say = say
    return found


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_every_string_fits_its_place_in_every_language(power_on, board):
    player = power_on(board)
    found = places(player, power_on())
    font = player.simulator.app.stage.font
    text_box = player.simulator.loader.modules["screens.text"].Text
    # The computers' names only ever fill a {}.
    assert set(strings("en")) - set(found) == {
        f"name.{n}" for n in ("easy", "normal", "hard", "expert")
    }
    misfits = []
    for code in LANGUAGES:
        texts = strings(code)
        name = max(
            (text for key, text in texts.items() if key.startswith("name.")), key=font.measure
        )
        fillings = {
            "settings.language": texts["language.name"],
            "settings.volume": "●●●",
            "level.record": "99",
            "rules.footer": "6",
        }
        for key, boxes in found.items():
            for room, lines in boxes:
                box = text_box(font, 0, 1, room, lines)
                box.say(texts[key].replace("{}", fillings.get(key, name)), False)
                rows = box.label.text.split("\n")
                if len(rows) > lines or max(map(font.measure, rows)) > room:
                    misfits.append((code, key, room, lines))
    assert not misfits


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
