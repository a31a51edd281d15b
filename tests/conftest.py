import pytest
from hypothesis import settings

from cubegame.wording import ENGLISH, use_language

pytest_plugins = ["tests.xserver"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=80)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's own folders, display, speakers and screen reader."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CUBEGAME_HOME", str(folder))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.delenv("AT_SPI_BUS_ADDRESS", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_TIME", "C")
    monkeypatch.delenv("LC_ALL", raising=False)
    yield folder
    use_language(ENGLISH)
