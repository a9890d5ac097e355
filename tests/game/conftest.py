import io

import pytest

from viewer.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """A command, in an empty folder and with an empty library."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SIGHTLINE_LIBRARY", str(tmp_path / "library"))

    def command(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main([str(each) for each in arguments])
        return stopped.value.code, *capsys.readouterr()

    return command
