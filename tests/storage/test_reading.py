import pytest

from cubegame.errors import PlainError
from cubegame.storage.library import Library
from cubegame.storage.reading import read_saved_game
from tests.storage.games import (
    STORE,
    assert_same_game,
    contents,
    current_game,
    keep,
    new_game,
    play,
    sql,
)


def test_with_nothing_saved_nothing_is_made(home):
    assert read_saved_game(home) is None
    assert not home.exists()


def test_it_reads_while_a_window_saves(home):
    keep(home, new_game())
    with Library(home) as library:
        game = current_game(library)
        for _ in range(5):
            library.save(play(game, 5))
            library.flush()
            saved, best = read_saved_game(home)
            assert_same_game(saved, game)
            assert best == game.state.score


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda store: store.write_bytes(b""), "damaged"),
        (lambda store: store.unlink(), "damaged"),
        (lambda store: sql(store, "UPDATE attempts SET cursor = 3"), "damaged"),
        (lambda store: sql(store, "PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_trouble_is_named_and_nothing_is_changed(home, spoil, cause):
    keep(home, new_game())
    spoil(home / STORE)
    before = contents(home)
    with pytest.raises(PlainError, match=cause):
        read_saved_game(home)
    assert contents(home) == before
