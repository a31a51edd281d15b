import os
import time

import pytest

from cubegame.storage.library import Library
from cubegame.storage.reading import read_saved_game
from tests.boards import MAIN
from tests.storage.games import (
    READ_ONLY,
    STORE,
    assert_same_game,
    child,
    contents,
    current_game,
    keep,
    make_current,
    new_game,
    run_child,
    sql,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def test_a_kill_at_any_moment_loses_nothing_that_was_committed(home):
    keep(home, new_game(0))
    for pause in (0, 0.003, 0.011, 0.04):
        code = """
            library = Library(folder)
            game = current_game(library)
            while True:
                library.save(play(game, 7))
                assert library.flush()
                print(game.timeline.cursor)
        """
        with child(home, code) as process:
            committed = process.stdout.readline()
            time.sleep(pause)
            process.kill()
            committed = int((committed + process.stdout.read()).split()[-1])
        with Library(home) as library:
            game = current_game(library)
            assert game.timeline.cursor >= committed
            assert game.state == new_game(game.timeline.cursor).state
            assert library.best(MAIN) == game.state.score
            assert library.take_notices() == []


def test_a_kill_with_the_file_half_written_is_rolled_back(home):
    game = keep(home, new_game(300))
    before = (home / STORE).read_bytes()
    # A tiny page cache makes SQLite write to the file long before the commit.
    code = """
        from cubegame.storage import rows
        from cubegame.storage.database import transaction
        from cubegame.storage.progress import Progress
        with transaction(folder / STORE, write=True) as db:
            db.execute("PRAGMA cache_size = 1")
            for seed in range(100):
                game = new_game(seed=seed)
                changes = Progress({game.card.id: game.as_attempt()})
                changes.facts[current_key(CUBE)] = game.card.id
                rows.write(db, changes, Progress())
            print("half way")
            input()
    """
    with child(home, code) as process:
        assert process.stdout.readline() == "half way\n"
    left = contents(home)
    assert left[STORE] != before and STORE + "-journal" in left

    assert_same_game(read_saved_game(home)[0], game)
    assert contents(home) == left
    with Library(home) as library:
        assert_same_game(current_game(library), game)
        assert len(library.scorecards()) == 1 and library.take_notices() == []


PLAY_THROUGH_THE_FAULT = """
    library = Library(folder)
    first = play(current_game(library) or new_game(), 300)
    make_current(library, first)
    second = new_game(50, seed=2)
    make_current(library, second)
    library.remember("seen", True)
    assert not library.flush() and not library.flush() and library.failing
    (notice,) = [notice for notice in library.take_notices() if "Saving is failing" in notice]
    assert any(cause in notice for cause in causes), notice
    assert library.scorecards() == [second.card, first.card]
    assert_same_game(game_in(library, first.card.id), first)

    end_the_fault()
    wait_until(lambda: not library.failing)
    assert "works again" in library.take_notices()[-1]
    library.close()
    with Library(folder) as library:
        assert_same_game(current_game(library), second)
        assert_same_game(game_in(library, first.card.id), first)
        assert library.best(MAIN) == first.state.score and library.recall("seen")
        assert len(library.scorecards()) == 2
"""

FULL_DISK = """
    import resource
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (6000, usual[1]))
    causes = ["disk is full"]
    def end_the_fault():
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
"""


@posix_only
@pytest.mark.parametrize("fault", [FULL_DISK, READ_ONLY], ids=["full", "read-only"])
@pytest.mark.parametrize("store", ["none", "sound", "damaged"])
def test_play_goes_on_and_saving_resumes(folder, fault, store):
    if store != "none":
        keep(folder, new_game())
    if store == "damaged":
        (folder / STORE).write_bytes(b"wreck")
    run_child(folder, fault + PLAY_THROUGH_THE_FAULT)
    assert sql(folder / STORE, "PRAGMA integrity_check") == [("ok",)]
    assert len(list(folder.glob("games.damaged-*"))) == (store == "damaged")


def test_a_file_in_place_of_the_folder_is_named(home):
    home.write_text("not a folder")
    with Library(home) as library:
        assert current_game(library) is None
        make_current(library, new_game())
        assert not library.flush()
        assert "A file is in the folder's place" in library.take_notices()[0]
    assert home.read_text() == "not a folder"
