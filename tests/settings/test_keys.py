"""Rebinding, and the [keys] table of a settings file."""

import random

import pytest

from cubegame.settings.file import SettingsFile
from cubegame.settings.keys import (
    CHARACTER_KEYS,
    DEFAULT_KEYS,
    MAIN_KEYS,
    NAMED_KEYS,
    READING_KEYS,
    KeyRefused,
    command_name,
    fixed_keys,
    rebound,
)


@pytest.fixture
def opened(tmp_path):
    def opened(lines):
        (tmp_path / "settings.toml").write_text(f"[keys]\n{lines}\n", encoding="utf-8")
        return SettingsFile(tmp_path / "settings.toml")

    return opened


def assert_all_within_reach(keys):
    bound = [key for key in keys.values() if key]
    assert len(set(bound)) == len(bound)
    assert all(keys[command] or fixed_keys(keys, command) for command in DEFAULT_KEYS)


def test_every_command_has_a_name_of_its_own():
    assert len(set(map(command_name, DEFAULT_KEYS))) == len(DEFAULT_KEYS)


@pytest.mark.parametrize("key", ["w", "i", ";", "f5", "page_up"])
def test_a_command_moves_to_a_free_key_or_stays_on_its_own(key):
    assert rebound(DEFAULT_KEYS, "up", key) == {**DEFAULT_KEYS, "up": key}


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("arrow_up", "always gives “Slide up”"),
        ("escape", "Back, or Home"),
        ("f11", "Full screen"),
        ("ctrl+u", "by itself"),
    ],
)
def test_a_key_that_cannot_be_bound_is_refused_with_the_reason(key, reason):
    with pytest.raises(KeyRefused, match=reason):
        rebound(DEFAULT_KEYS, "up", key)


def test_a_command_that_loses_its_key_gets_the_other_ones_or_a_spare():
    assert rebound(DEFAULT_KEYS, "up", "2") == DEFAULT_KEYS | {"up": "2", "row2": "w"}
    keys = rebound(DEFAULT_KEYS, "undo", "h")
    assert keys == DEFAULT_KEYS | {"undo": "h", "hint": "b"}
    assert rebound(keys, "redo", "h") == keys | {"undo": "", "redo": "h"}


def test_any_rebinding_leaves_every_command_a_key_and_reads_back(opened):
    chance, file, keys = random.Random(1), opened(""), DEFAULT_KEYS
    every_key = [*sorted(CHARACTER_KEYS), *NAMED_KEYS]
    for count in range(300):
        keys = rebound(keys, chance.choice(list(keys)), chance.choice(every_key))
        assert_all_within_reach(keys)
        if count % 100 == 9:
            assert file.change(keys=keys)
            again = SettingsFile(file.path)
            assert (again.values.keys, again.take_notices()) == (keys, [])


def test_a_released_file_keeps_keys_that_are_now_defaults(opened):
    old = {"up": "t", "left": "f", "down": "g", "right": "h", "hint": "r", "new_game": "c"}
    file = opened("\n".join(f'{command} = "{key}"' for command, key in old.items()))
    keys = file.values.keys
    assert {command: keys[command] for command in MAIN_KEYS} == MAIN_KEYS | old
    assert file.take_notices() == []
    assert_all_within_reach(keys)


def test_a_reading_key_that_gave_way_stays_where_the_player_saw_it(opened):
    file = opened('hint = "r"')
    assert file.values.keys["read_row"] not in ("", *READING_KEYS.values())
    assert file.change(keys=rebound(file.values.keys, "hint", "h"))
    assert SettingsFile(file.path).values.keys == file.values.keys


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('Undo = "Z"', {"undo": "z"}),
        ('row1-right = "PgDn"', {"row1_right": "page_down"}),
        ('row1-left = "Page Up"', {"row1": "page_up"}),
        ('"Turn left" = "comma"', {"turn_left": ","}),
        ('slide_up = "Del"', {"up": "delete"}),
        ("col2_up = 8", {"col2_up": "8"}),
        ('undo = "Ctrl + Z"\nredo = "cmd-y"\nback = "Esc"\nturn_up = "Shift+Up"', {}),
        ('row1 = "7"\nrow1_right = "shift+7"', {"row1": "7"}),
        ('undo = "none"\nredo = false', {}),
    ],
)
def test_names_are_read_as_people_type_them(opened, line, meant):
    file = opened(line)
    assert (file.values.keys, file.take_notices()) == (DEFAULT_KEYS | meant, [])


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ('undo = "a"', "keys.undo must be another key than that of Slide left"),
        ('read_row = "1"', "than that of Twist row 1 left"),
        ('undo = "ctrl+u"', "keys.undo must be one key without Shift or Ctrl"),
        ('hint = ""', "keys.hint must be a letter"),
        ('read_score = "none"', "keys.read_score must be a letter"),
        ("fullscreen = true", "fullscreen has no effect under [keys]"),
    ],
)
def test_a_wrong_binding_falls_back_alone(opened, line, notice):
    file = opened(line)
    [told] = file.take_notices()
    assert notice in told and file.values.keys == DEFAULT_KEYS


def test_a_command_under_another_name_is_changed_in_its_line(opened):
    file = opened('row1-left = "7"')
    assert file.change(keys=rebound(file.values.keys, "row1", "8"))
    assert file.path.read_text() == '[keys]\nrow1-left = "8"\n'
