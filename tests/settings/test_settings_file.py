import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cubegame.settings.file import SettingsFile
from cubegame.settings.keys import DEFAULT_KEYS, MAIN_KEYS
from cubegame.settings.values import Settings
from tests.saved_files import SETTINGS_SAMPLE, WAYS_TO_SAVE, damaged

SAMPLE_KEYS = DEFAULT_KEYS | dict(zip(MAIN_KEYS, [*"jlik7890-=", "f2", "page_up"], strict=True))
SAMPLE = Settings(
    edge_merges=False,
    theme="high-contrast",
    show_map=False,
    animation="fast",
    reduced_motion=True,
    volume=35,
    muted=True,
    fullscreen=True,
    window_size=(1440, 900),
    keys=SAMPLE_KEYS,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def opened(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return SettingsFile(path)


def test_the_version_1_sample():
    file = SettingsFile(SETTINGS_SAMPLE)
    assert (file.values, file.take_notices()) == (SAMPLE, [])


def test_no_file_is_made_until_something_changes(home):
    file = SettingsFile(home / "settings.toml")
    assert (file.values, file.take_notices()) == (Settings(), [])
    assert file.change(volume=60)
    assert not home.exists()


def test_every_setting_is_remembered(home):
    path = home / "settings.toml"
    assert SettingsFile(path).change(**vars(SAMPLE))
    assert tomllib.loads(path.read_text()) == tomllib.loads(SETTINGS_SAMPLE.read_text())
    assert SettingsFile(path).change(**vars(Settings()))
    assert SettingsFile(path).values == Settings()


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_file_is_read_and_edited_however_it_was_saved(path, way):
    file = opened(path, WAYS_TO_SAVE[way](SETTINGS_SAMPLE.read_text()))
    assert (file.values, file.take_notices()) == (SAMPLE, [])
    assert file.change(edge_merges=True, keys=SAMPLE_KEYS | {"up": "p"})
    again = SettingsFile(path)
    assert (again.values, again.take_notices()) == (file.values, [])


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("volume = 101", "volume must be a whole number from 0 to 100, not 101"),
        ("volume = 0.5", "volume must be a whole number"),
        ("volume = true", "volume must be a whole number"),
        ('theme = "pink"', 'theme must be "dark", "light" or "high-contrast", not "pink"'),
        ('edge_merges = "maybe"', "edge_merges must be true or false"),
        ("window_size = [10, 10]", "window_size must be [width, height]"),
        ('version = "one"', "version must be 1"),
        ("Muted = false", "muted is given twice"),
        ("edge_merge = false", 'Did you mean "edge_merges"'),
        ("keys = 5", "keys must be a table"),
        ('[keys]\nup = "escape"', "keys.up must be a letter"),
        ('[keys]\nup = "a"', "keys.up must be another key than that of Slide left"),
        ("[keys]\nvolume = 5", "volume has no effect under [keys]"),
    ],
)
def test_a_wrong_value_falls_back_alone_and_is_told_once(path, line, notice):
    file = opened(path, f"muted = true\n{line}")
    assert file.values == Settings(muted=True)
    [told] = file.take_notices()
    assert told.startswith("settings.toml: ")
    assert notice in told
    assert file.take_notices() == []


def test_keys_can_be_swapped_and_a_chain_of_clashes_is_undone(path):
    swapped = opened(path, '[keys]\nleft = "D"\nright = "a"\nrow1 = 7').values.keys
    assert swapped == {**DEFAULT_KEYS, "left": "d", "right": "a", "row1": "7"}
    assert opened(path, '[keys]\nleft = "d"\nright = "h"').values.keys == DEFAULT_KEYS


def test_a_file_full_of_mistakes_does_not_flood_the_window(path):
    notices = opened(path, "".join(f"key{n} = 1\n" for n in range(50))).take_notices()
    assert len(notices) == 6
    assert "45 more" in notices[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_saving_changes_the_value_and_nothing_else(path, encoding):
    text = (
        "# Мои настройки\r\nversion = 1\r\nEdge-Merges   = true  # why\r\nmine = [1,2]\r\n"
        'theme = "pink"\r\n\r\n[Keys]\r\nUP = "i" # mine\r\n\r\n[other]\r\nvolume = 3\r\n'
    )
    file = opened(path, text.encode(encoding))
    assert file.change(edge_merges=False, keys={**file.values.keys, "up": "o"})
    assert path.read_bytes() == text.replace("true", "false").replace('"i"', '"o"').encode(encoding)


@pytest.mark.parametrize(
    "text", ['[keys]\nup = "i"', 'keys = {up = "i"}', 'keys.up = "i"', "keys = 5", "[volume]\n#"]
)
def test_new_entries_land_in_the_right_table(path, text):
    file = opened(path, text)
    assert file.change(volume=5, muted=True, keys={**file.values.keys, "hint": "\\"})
    assert SettingsFile(path).values == file.values


def test_a_setting_given_twice_is_changed_in_both_places(path):
    assert opened(path, "volume.left = 1\nVolume = 3\n").change(volume=9)
    assert SettingsFile(path).values.volume == 9


def test_an_edit_that_would_not_read_back_is_not_written(path):
    file = opened(path, "[[keys]]\n[Keys]")
    assert not file.change(keys={**DEFAULT_KEYS, "up": "i"})
    assert path.read_text() == "[[keys]]\n[Keys]"


def test_an_edit_made_while_the_game_is_open_survives(path):
    file = opened(path, "volume = 10\n")
    path.write_text('volume = 20 # louder\n[keys]\nup = "i"\n')
    assert file.change(volume=10, muted=True, keys={**DEFAULT_KEYS, "down": "k"})
    keys = {**DEFAULT_KEYS, "up": "i", "down": "k"}
    assert SettingsFile(path).values == Settings(volume=20, muted=True, keys=keys)


def test_a_window_forced_small_is_saved_as_the_smallest(path):
    assert SettingsFile(path).change(window_size=(640, 900))
    assert SettingsFile(path).values.window_size == (800, 900)


def test_a_file_that_does_not_parse_is_kept_and_saving_resumes_once_it_is_mended(path):
    file = opened(path, "volume = 5\ntheme = \n")
    assert file.values == Settings()
    assert "settings.toml, line 2" in file.take_notices()[0]
    assert not file.change(muted=True)
    assert not file.change(show_map=False)
    [notice] = file.take_notices()
    assert "not being saved" in notice
    assert file.values.muted
    assert path.read_text() == "volume = 5\ntheme = \n"
    path.write_text("volume = 5\n")
    assert file.change()
    assert SettingsFile(path).values == Settings(volume=5, muted=True, show_map=False)


def test_a_newer_file_is_read_as_far_as_possible_and_left_untouched(path):
    text = 'version = 2\nvolume = 5\ntheme = "neon"\n'
    file = opened(path, text)
    assert file.values == Settings(volume=5)
    [notice] = file.take_notices()
    assert "newer" in notice
    assert not file.change(volume=6)
    assert path.read_text() == text


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file in the way")
    file = SettingsFile(home / "settings.toml")
    assert not file.change(volume=6)
    assert file.values.volume == 6
    assert "not being saved" in file.take_notices()[0]


def test_a_write_that_runs_out_of_room_leaves_the_old_file(path):
    resource = pytest.importorskip("resource")
    file = opened(path, SETTINGS_SAMPLE.read_bytes())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    assert file.change(volume=1)  # so that no import writes its cache under the limit
    before = path.read_bytes()
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, limits[1]))
    try:
        saved = file.change(volume=2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not saved
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@settings(max_examples=300)
@given(data=damaged(SETTINGS_SAMPLE) | st.binary())
def test_any_bytes_are_either_edited_correctly_or_left_alone(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "settings.toml"
    file = opened(path, data)
    bound = [key for key in file.values.keys.values() if key]
    assert len(set(bound)) == len(bound) >= len(MAIN_KEYS)
    if file.change(volume=99, muted=not file.values.muted):
        assert SettingsFile(path).values == file.values
    else:
        assert path.read_bytes() == data
        assert file.take_notices()
