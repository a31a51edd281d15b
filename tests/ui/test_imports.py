"""What an import does to the window: by its page, or from the command line beside it."""

from contextlib import contextmanager
from threading import Event

import pytest

from cubegame.cli import main
from cubegame.modes import transfer
from cubegame.modes.daily.task import Daily
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.storage.library import Library
from cubegame.storage.transfer.exporting import export_progress
from cubegame.ui.toolkit.events import Typed
from tests.challenges import DAILY
from tests.runs import ROUND_1, SEED, play_run
from tests.storage.games import keep, new_game
from tests.waiting import PATIENCE

DAY = DAILY.contest.day


@pytest.fixture
def there(tmp_path):
    """Another computer's data folder."""
    return tmp_path / "there"


def bring(there, player=None):
    """Imports that folder's progress by the command, which tells an open window of it."""
    path = there / "all.cube2048"
    export_progress(there, path)
    assert main(["progress", "import", str(path)]) == 0
    if player:
        player.shell.library.read_again()


@contextmanager
def slow_import(monkeypatch):
    """An import that is begun in the block gets no further until its end."""
    may_go_on, real = Event(), transfer.import_progress

    def wait_and_import(*arguments):
        assert may_go_on.wait(PATIENCE)
        return real(*arguments)

    monkeypatch.setattr(transfer, "import_progress", wait_and_import)
    try:
        yield
    finally:
        may_go_on.set()


def reach_round_2(there):
    with Library(there) as library:
        play_run(library, ROUND_1)


def test_a_run_that_was_only_opened_hides_no_imported_one(launch, there):
    player = launch(seed=1)
    player.click("Home", "survival", "Back")
    reach_round_2(there)
    bring(there, player)
    player.wait_for(lambda: "round 2" in player.text())
    player.click("survival")
    assert "Round 2" in player.text()


def test_a_blank_run_on_screen_makes_way_for_an_imported_one(launch, there):
    player = launch(seed=1)
    player.click("Home", "survival")
    player.press("shift+left")
    reach_round_2(there)
    bring(there, player)
    player.wait_for(lambda: "Round 2" in player.text())


def test_a_launch_into_a_blank_run_goes_to_the_imported_one(launch, there):
    player = launch(seed=1)
    player.click("Home", "survival")
    player.shell.library.flush()
    reach_round_2(there)
    bring(there)
    assert "Round 2" in launch().text()


def test_the_run_being_played_stays_and_again_leads_to_the_imported_one(launch, there):
    player = launch(seed=1)
    player.click("Home", "survival")
    player.press("1")
    own = player.top.session
    reach_round_2(there)
    bring(there, player)
    player.wait_for(lambda: player.shell.library.attempts_at(f"survival:{SEED}"))
    player.wait(1)
    assert player.top.session is own
    player.click("give_up", "give_up", "Again")
    assert "Round 2" in player.text()


def test_a_fresh_window_takes_up_an_imported_game(launch, there):
    player = launch()
    player.click("skip", "continue")
    game = keep(there, new_game(40))
    bring(there, player)
    player.wait_for(lambda: player.state == game.state)
    assert player.play.view.state == game.state
    assert launch().state == game.state


def test_the_attempt_on_screen_goes_on_from_where_the_other_computer_left_it(launch, home, there):
    player = launch(seed=1, today=DAY)
    player.click("Home", "daily")
    for action in DAILY.actions[:5]:
        player.shell.obey(action)
    player.shell.library.flush()
    there.mkdir()
    export_progress(home, there / "begun.cube2048")
    with Library(there) as library:
        transfer.start_import(library, there / "begun.cube2048").wait(PATIENCE)
        session = Daily(DAY).take_up(library, lambda: DAY)
        for action in DAILY.actions[5:9]:
            session.play(action)
    bring(there, player)
    player.wait_for(lambda: player.top.view.state == session.state)
    for action in DAILY.actions[9:]:
        player.shell.obey(action)
    player.wait(4)
    assert "2048 in 22 moves" in player.text()
    assert len(Daily(DAY).attempts(player.shell.library)) == 1


def test_an_untouched_scramble_on_screen_shows_the_win_that_is_imported(launch, there):
    player = launch(seed=1, today=DAY)
    player.click("Home", "daily")
    with Library(there) as library:
        session = Daily(DAY).take_up(library, lambda: DAY)
        for action in DAILY.actions:
            session.play(action)
    bring(there, player)
    player.wait_for(lambda: "2048 in 22 moves" in player.text())


def test_the_list_of_puzzles_shows_an_imported_star(launch, there):
    player, puzzle = launch(seed=1), all_puzzles()[0]
    player.click("Home", "puzzles")
    assert "At par" not in player.text()
    with Library(there) as library:
        session = puzzle.take_up(library)
        for action in puzzle.solution:
            session.play(action)
    bring(there, player)
    player.wait_for(lambda: "At par" in player.text())


def start_import(player, there):
    export_progress(there, there / "all.cube2048")
    player.click("Home", "Progress", "Export & import", "path")
    player.send(Typed(str(there / "all.cube2048")))
    player.click("import")


def test_an_import_goes_on_behind_another_tab_and_says_how_it_ended(launch, there, monkeypatch):
    player, game = launch(seed=1), keep(there, new_game(40))
    with slow_import(monkeypatch):
        start_import(player, there)
        player.click("Records", "Export & import")
        assert player.control("import").name == "Stop"
        player.click("Past games")
    player.wait_for(lambda: player.shell.messages.notices)
    assert [card.id for card in player.top.cards] == [game.card.id]
    assert "what was added or updated: 1 game" in player.text()
    player.click("close_notice", "Export & import")
    assert "what was added or updated: 1 game" in player.text()
    player.click("Records", "Export & import")
    assert "what was added" not in player.text()


def test_a_stopped_import_adds_nothing(launch, there, monkeypatch):
    player = launch(seed=1)
    keep(there, new_game(40))
    with slow_import(monkeypatch):
        start_import(player, there)
        player.click("Stop")
    player.click("import")
    player.wait_for(lambda: "what was added" in player.text())
    assert "1 game" in player.text()
