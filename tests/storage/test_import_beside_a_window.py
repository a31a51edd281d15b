"""`progress import` runs in another process while a window plays on."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from cubegame.game.timeline import CHUNK
from cubegame.modes.catalogue import check_attempt
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model
from cubegame.storage.store import Store
from cubegame.storage.transfer.importing import import_progress
from tests.boards import MAIN, act
from tests.storage.games import (
    assert_same_game,
    current_game,
    free_play,
    keep,
    new_game,
    play,
)
from tests.waiting import wait_until
from tests.xserver import ROOT


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other"


def import_unseen(home, other):
    """As the command does it, before the window has been told."""
    assert import_progress(Store(home), other, check_attempt)


def played_on_elsewhere(home, other, actions):
    shutil.copytree(home, other)
    return keep(other, play(current_game(read_model(other)), actions))


def lines_in(home):
    model = read_model(home)
    return sorted(model.attempt(card.id).recording.line for card in model.scorecards())


def lines_of(*games):
    return sorted(game.timeline.recording().line for game in games)


def test_nothing_is_lost_on_either_side(home, other):
    theirs = [new_game(40, seed=seed) for seed in range(2, 12)]
    keep(other, *theirs, best := new_game(3 * CHUNK, seed=12))
    code = "from cubegame.cli import main; raise SystemExit(main())"
    command = [sys.executable, "-c", code, "progress", "import", other]
    with Library(home) as library:
        playing, mine = free_play(library, game=new_game()), []
        library.flush()
        variables = os.environ | {"CUBEGAME_HOME": str(home)}
        with subprocess.Popen(command, cwd=ROOT, env=variables) as importing:
            while importing.poll() is None:
                if playing.session.state.moves > 40:
                    mine.append(playing.session.game)
                    playing.switch_to(new_game(seed=len(mine)))
                library.save(play(playing.session.game, 1))
                library.save_now()
                time.sleep(0.01)
                playing.follow_library()
        assert importing.returncode == 0 and library.flush()
        assert library.best(MAIN) == best.state.score
    assert lines_in(home) == lines_of(*theirs, best, *mine, playing.session.game)
    assert_same_game(current_game(read_model(home)), playing.session.game)


def test_a_fresh_window_takes_up_the_imported_game(home, other):
    theirs = keep(other, new_game())
    with Library(home) as library:
        playing = free_play(library)
        library.flush()
        import_unseen(home, other)
        library.read_again()
        wait_until(library.scorecards)
        playing.follow_library()
        assert playing.session.state == theirs.state
    assert current_game(read_model(home)).state == theirs.state


def test_a_first_move_made_during_the_import_keeps_the_board(home, other):
    theirs = keep(other, new_game(seed=2))
    keep(home, new_game(0))
    with Library(home) as library:
        import_unseen(home, other)
        library.save(mine := play(current_game(library), 9))
    assert_same_game(current_game(read_model(home)), mine)
    assert lines_in(home) == lines_of(mine, theirs)


@pytest.mark.parametrize("has_read", [False, True])
def test_a_game_played_on_here_and_by_the_import_is_kept_twice(home, other, has_read):
    keep(home, new_game(CHUNK - 5))
    theirs = played_on_elsewhere(home, other, CHUNK + 20)
    with Library(home) as library:
        mine = current_game(library)
        import_unseen(home, other)
        if has_read:
            library.flush()
        mine.play(act("turn-down"))
        library.save(play(mine, 20))
    assert_same_game(current_game(read_model(home)), mine)
    assert lines_in(home) == lines_of(mine, theirs)


@pytest.mark.parametrize("order", ["drop import read", "import drop read", "import read drop"])
def test_dropping_a_blank_game_spares_its_imported_moves(home, other, order):
    blank = keep(home, new_game(0))
    theirs = played_on_elsewhere(home, other, 20)
    with Library(home) as library:
        steps = {
            "drop": lambda: library.drop(blank.card.id),
            "import": lambda: import_unseen(home, other),
            "read": library.flush,
        }
        for step in order.split():
            steps[step]()
        library.remember("later", True)
    assert lines_in(home) == lines_of(theirs)
