import pytest

from sim.cli import main


@pytest.fixture
def cubematch(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder. Returns its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sim.device.savefile.user_data_path", lambda name: tmp_path / "data" / name)

    def run(*arguments):
        status = 0
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as end:
            status = end.code
        printed = "".join(capsys.readouterr())
        return (1, printed + status) if isinstance(status, str) else (status, printed)

    return run
