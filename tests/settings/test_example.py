"""settings.example.toml and docs/settings.md say what the code does."""

import re
import tomllib
from pathlib import Path

import pytest

from cubegame.settings.file import SettingsFile
from cubegame.settings.keys import DEFAULT_KEYS
from cubegame.settings.reading import TOP_LEVEL_KEYS, VERSION, settings_from
from cubegame.settings.values import ANIMATION_SPEEDS, THEME_NAMES, Settings

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "settings.example.toml"
MANUAL = ROOT / "docs" / "settings.md"


def test_the_example_holds_the_defaults():
    file = SettingsFile(EXAMPLE)
    assert (file.values, file.take_notices()) == (Settings(), [])


def test_the_example_has_every_key():
    uncommented = re.sub(r"^# (\w+ = )", r"\1", EXAMPLE.read_text(encoding="utf-8"), flags=re.M)
    table = tomllib.loads(uncommented)
    assert set(table) == set(TOP_LEVEL_KEYS) == {"version", *vars(Settings())}
    assert table["keys"] == DEFAULT_KEYS
    assert table["version"] == VERSION
    assert settings_from(table)[1] == []


@pytest.mark.parametrize("page", [EXAMPLE, MANUAL], ids=lambda page: page.name)
def test_every_choice_is_named(page):
    text = page.read_text(encoding="utf-8")
    assert [name for name in THEME_NAMES + ANIMATION_SPEEDS if f'"{name}"' not in text] == []


def test_the_manual_gives_every_default():
    rows = re.findall(r"^\| `(\w+)` \| `(.+?)` \|", MANUAL.read_text(encoding="utf-8"), flags=re.M)
    documented = tomllib.loads("\n".join(f"{key} = {default}" for key, default in rows))
    example = tomllib.loads(EXAMPLE.read_text(encoding="utf-8"))
    del example["keys"]
    assert documented == example
