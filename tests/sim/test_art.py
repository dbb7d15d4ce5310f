import pytest

from sim.art.build import TARGET, build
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
