import pytest

from sim.errors import UserError
from sim.ship.art.font import font_file, glyph, measure

SMALL = "àáâãäåāăąæçćĉċčďđðèéêëēėęěĝğġģĥħìíîïīįĵķĺļľŀłñńņňòóôõöőøœŕřśŝşšșţťțþùúûüūŭůűųẁẃŵẅỳýŷÿźżž"
EUROPE = SMALL + SMALL.upper() + "ßẞıİ¡¿«»„“”‘’–·€"


def test_every_letter_of_europe_has_a_shape_of_its_own():
    shapes = {}
    for letter in EUROPE + "".join(map(chr, range(33, 127))):
        art = glyph(letter)
        assert art and art.height == 10 and art.getbbox(), letter
        shapes.setdefault(art.tobytes(), []).append(letter)
    assert [same for same in shapes.values() if len(same) > 1] == [["Đ", "Ð"]]  # as in print


def test_the_file_has_only_the_further_letters_that_are_used():
    plain = font_file([])
    assert font_file(["Zurück Ⓐ\n", "Ж"]) == plain
    assert font_file(["ça", "Ça ça"])[0] == plain[0] + 2


def test_a_board_spells_and_measures_as_the_desktop_does(player, tmp_path, monkeypatch):
    player.press("")
    module = player.simulator.loader.modules["screens.text"]
    (tmp_path / "font.bin").write_bytes(font_file([SMALL, "„€"]))
    monkeypatch.setattr(module, "open", lambda *_: (tmp_path / "font.bin").open("rb"), False)
    font, text = module.Font(), SMALL + "„€ⒶÄ…"
    assert len(set(font.spell(text)) - set(b"?")) == len(text)
    assert font.measure(text + "Ж") == measure(text + "Ж")


def test_more_letters_than_a_byte_can_number_are_refused():
    with pytest.raises(UserError, match="special letters.*has room for"):
        font_file([EUROPE])
