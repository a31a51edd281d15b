import sys
from pathlib import Path

import pytest

from cubegame.storage.folders import data_folder, settings_path


def test_everything_lives_directly_in_cubegame_home(home):
    assert (data_folder(), settings_path()) == (home, home / "settings.toml")
    assert not home.exists()


@pytest.mark.parametrize(("home", "folder"), [("~/cube", Path.home), ("cube", Path.cwd)])
def test_cubegame_home_is_made_absolute(monkeypatch, home, folder):
    monkeypatch.setenv("CUBEGAME_HOME", home)
    assert data_folder() == folder() / "cube"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_otherwise_the_platform_decides(monkeypatch, tmp_path):
    monkeypatch.setenv("CUBEGAME_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert data_folder() == tmp_path / "data" / "cubegame"
    assert settings_path() == tmp_path / "config" / "cubegame" / "settings.toml"
