import pytest

from sim.device.savefile import SaveFile
from sim.errors import UserError
from sim.ship.boards import BOARDS

BOARD = BOARDS["pybadge"]


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_one_simulator_has_the_file_and_it_stays_the_same_file(tmp_path, link):
    file, alias = tmp_path / "save", tmp_path / "alias"
    file.touch(0o600)
    mode = file.stat().st_mode
    getattr(alias, link)(file)
    with SaveFile(alias, BOARD) as first:
        first.nvm[0] = 7
        first.store()
        with pytest.raises(UserError, match="another simulator"):
            SaveFile(file, BOARD)
    with SaveFile(file, BOARD) as second:
        assert second.nvm[0] == 7
    assert alias.samefile(file) and file.stat().st_mode == mode


def test_a_file_deleted_during_play_is_written_again(tmp_path):
    with SaveFile(tmp_path / "save", BOARD) as saves:
        (tmp_path / "save").unlink()
        saves.store()
    assert (tmp_path / "save").read_bytes() == saves.nvm


def test_storing_nothing_leaves_no_file(tmp_path):
    SaveFile(tmp_path / "save", BOARD).close()
    assert not any(tmp_path.iterdir())
