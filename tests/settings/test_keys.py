import pytest

from cubegame.settings.keys import COMMAND_NAMES, DEFAULT_KEYS, KeyRefused, rebound


def test_every_command_has_a_name():
    assert COMMAND_NAMES.keys() == DEFAULT_KEYS.keys()


@pytest.mark.parametrize("key", ["w", "i", ";", "f5", "page_up"])
def test_a_command_moves_to_a_free_key_or_stays_on_its_own(key):
    assert rebound(DEFAULT_KEYS, "up", key) == {**DEFAULT_KEYS, "up": key}


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("2", "already used for Twist row 2"),
        ("arrow_up", "arrow keys always slide"),
        ("escape", "Esc opens Home"),
        ("f11", "full screen"),
        ("lshift", "cannot be used"),
    ],
)
def test_a_taken_key_is_refused_with_the_reason(key, reason):
    with pytest.raises(KeyRefused, match=reason):
        rebound(DEFAULT_KEYS, "up", key)
