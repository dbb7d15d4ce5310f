from itertools import combinations

import pytest
from PIL import ImageChops

from sim.art.build import TARGET, build
from sim.art.contact_sheet import SIZES, VIEWS, cast_as_seen
from sim.art.drawings import read
from sim.errors import UserError


def test_the_shipped_art_is_built_from_its_sources():
    assert build() == {path.name: path.read_bytes() for path in TARGET.iterdir()}, "run `make art`"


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
