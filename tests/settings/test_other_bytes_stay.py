"""Changing one setting changes that value's bytes and no others."""

import pytest

from cubegame.settings.file import SettingsFile
from tests.saved_files import SETTINGS_SAMPLE, WAYS_TO_SAVE

SLIPS = (
    "```toml\r\nmuted\u00a0=\u00a0yes\nVOLUME = 007\u00a0# é\rtheme = “light”\r\nshow_map = Off\r\n"
    'keys = {up = “i”, down = \u2018k\u2019,left="j"}\n```\r\n\x1a'
)


def changed(folder, data, keys=None, **values):
    path = folder / "settings.toml"
    path.write_bytes(data)
    file = SettingsFile(path)
    assert file.change(keys={**file.values.keys, **(keys or {})}, **values)
    assert SettingsFile(path).values == file.values
    return path.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ({"volume": 17}, "007", "17"),
        ({"volume": 70}, "007", "70"),
        ({"muted": False}, "yes", "false"),
        ({"theme": "dark"}, "“light”", '"dark"'),
        ({"keys": {"down": "m"}}, "\u2018k\u2019", '"m"'),
    ],
)
def test_slips_line_ends_and_encoding_stay(tmp_path, encoding, change, old, new):
    after = changed(tmp_path, SLIPS.encode(encoding), **change)
    assert after == SLIPS.replace(old, new).encode(encoding)


def test_what_lies_between_two_changes_stays(tmp_path):
    after = changed(tmp_path, SLIPS.encode(), muted=False, show_map=True)
    assert after.decode() == SLIPS.replace("yes", "false").replace("Off", "true")


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_file_stays_as_it_was_saved(tmp_path, way):
    text = SETTINGS_SAMPLE.read_text().replace("volume = 35", "volume = +35")
    after = changed(tmp_path, WAYS_TO_SAVE[way](text), volume=0)
    expected = WAYS_TO_SAVE[way](text.replace("+35", "+0"))
    assert after.replace(b"\0", b"") == expected.replace(b"\0", b"").replace(b"+0", b"0")
    assert after[:4] == expected[:4]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"muted = yes\r\n", b"muted = yes\r\nvolume = 5\r\n"),
        (b"muted = yes", b"muted = yes\nvolume = 5"),
        (b"muted = yes\r\x1a", b"muted = yes\rvolume = 5\r\x1a"),
        (b"volume = 1 # \xc3", b"volume = 5 # \xc3"),
        (b"\xef\xbb\xbfvolume = 1 # \xe9\x81\n", b"\xef\xbb\xbfvolume = 5 # \xe9\x81\n"),
        ("\ufeffvolume = 1".encode("utf-32-be"), "volume = 5".encode("utf-32")),
    ],
)
def test_a_file_gains_only_the_value(tmp_path, before, after):
    assert changed(tmp_path, before, volume=5) == after


def test_a_setting_that_is_removed_takes_only_its_line(tmp_path):
    before = b"muted = yes\r\nwindow_size = [900, 700]\r\nshow_map = no\n"
    assert changed(tmp_path, before, window_size=None) == b"muted = yes\r\nshow_map = no\n"


@pytest.mark.parametrize("change", [{"volume": 5}, {"keys": {"hint": "p"}}])
@pytest.mark.parametrize(
    "text",
    [
        "muted = yes\r\n# keys\r\n[Keys] # mine\r\n  up = “i”\r\n\r\n# more\r\n[other]\r\na = 007",
        "muted = On\nkeys.up = “i”\nshow_map = no\n",
        "muted = On\nkeys = { up = “i” }\n\n\n",
        "\n[other]\na = yes\n",
    ],
)
def test_a_new_entry_is_one_insertion(tmp_path, text, change):
    after = changed(tmp_path, text.encode(), **change).decode()
    places = range(len(text) + 1)
    assert any(after.startswith(text[:n]) and after.endswith(text[n:]) for n in places)
