from itertools import combinations

import pytest
from PIL import ImageChops

from sim.errors import UserError
from sim.paths import device_facts
from sim.ship.art.build import art_files, layout_for
from sim.ship.art.contact_sheet import SIZES, VIEWS, cast_as_seen
from sim.ship.art.drawings import SOURCES, read
from sim.ship.art.formats import panel_color


def test_the_devices_colours_are_the_palettes():
    catalogue = device_facts("screens/catalogue.py")
    rows = [line.split() for line in (SOURCES / "palette.txt").read_text().splitlines()[2:]]
    named = {name.upper(): color for _, color, name in rows if name.upper() in catalogue}
    assert len(named) > 9
    for name, color in named.items():
        assert catalogue[name].to_bytes(2, "little") == panel_color(bytes.fromhex(color + "ff"))


def test_a_board_gets_only_the_art_for_its_size():
    assert {"cast44.bin", "logo44.bin"} & set(art_files([layout_for((160, 128))])) == set()
    assert {"cast22.bin", "logo16.bin"} <= set(art_files([layout_for((160, 128))]))


def test_a_drawing_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\xef\xbb\xbf== dot\r\n.K \r\nW.\r\n")
    assert read(tmp_path / "a.txt")["dot"].tobytes() == bytes((0, 1, 5, 0))


@pytest.mark.parametrize(
    ("text", "message"),
    [("== a\nKK\nKX", "line 3: 'X' is not"), ("== a\nKK\nK", "line 3: 1 pixels")],
)
def test_a_slip_in_a_drawing_is_named_by_its_line(tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(UserError, match=message):
        read(tmp_path / "a.txt")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("view", VIEWS)
def test_no_two_characters_look_alike_to_any_eye(size, view):
    """Only a floor on the part of their pixels that differ: the contact sheet is for eyes."""
    for (one, first), (other, second) in combinations(cast_as_seen(size, view).items(), 2):
        levels = ImageChops.difference(first, second).convert("L").histogram()
        assert sum(levels[48:]) / size**2 > (0.08 if view == "silhouette" else 0.25), (one, other)
