from cubegame import Game, suggest
from cubegame.coach.hint import hint_for
from cubegame.coach.process import STOPPED
from cubegame.coach.words import explanation
from cubegame.game.question import Question
from cubegame.storage.crash_reports import LOG_NAME
from cubegame.storage.folders import data_folder
from cubegame.ui.board.handles import Handle
from cubegame.ui.toolkit.events import PointerDown, PointerUp
from tests.boards import MAIN, board
from tests.player import set_up


def test_a_hint_is_shown_then_played_and_counts_as_help(launch):
    player = launch(seed=3)
    assert player.shell.host.coach.process is None
    player.press("h h")
    player.wait_for(lambda: player.play.hints.shown)
    assert explanation(player.play.hints.shown.reasons) in player.text()
    assert (player.actions, player.play.session.game.card.helped) == ([], True)
    player.press("enter")
    assert player.actions == suggest(Game(3).tiles)


def test_a_hint_survives_its_own_turns_and_no_move(launch):
    player = launch(opened=set_up(board(squares={48: 1024, 50: 1024})))
    player.click("hint", "hint")
    player.wait_for(lambda: player.play.hints.shown)
    first, *rest = player.play.hints.shown.actions
    player.click(Handle(first))
    assert list(player.play.hints.shown.actions) == rest
    player.press("2")
    assert player.play.hints.shown is None


def test_an_answer_for_an_old_position_is_dropped(launch):
    player = launch(seed=3)
    player.press("h 1", pause=0)
    player.shell.host.coach.ask(hint_for, Question(player.state)).wait()
    player.wait(1)
    assert player.play.hints.hint is None


def test_the_game_goes_on_when_the_worker_dies(launch):
    player = launch(seed=3)
    coach = player.shell.host.coach
    player.press("h", pause=0)
    player.wait_for(lambda: coach.process)
    coach.process.kill()
    player.wait_for(lambda: STOPPED in player.text())
    player.press("1 h h")
    player.wait_for(lambda: player.play.hints.shown)
    assert player.state.moves == 1


def test_the_log_names_the_real_error_of_a_hint(launch, monkeypatch):
    monkeypatch.setattr("cubegame.coach.hint.hint_for", float)
    player = launch(seed=3)
    player.press("h")
    player.wait_for(lambda: STOPPED in player.text())
    log = (data_folder() / LOG_NAME).read_text(encoding="utf-8")
    assert "TypeError: float()" in log and "In the coach's process" in log


def test_autoplay_works_on_a_copy_that_never_counts(launch):
    player = launch(seed=3)
    player.press("escape")
    player.click("Learn", "Autoplay", "Fast")
    autoplay = player.top
    player.wait_for(lambda: autoplay.timeline.state.moves >= 10)
    player.send(PointerDown(5, 300), PointerUp(5, 300))
    stopped_at = autoplay.timeline.state
    player.wait(5)
    assert (autoplay.timeline.state, player.actions) == (stopped_at, [])
    player.click("Take over")
    player.press("1")
    assert player.state.score == stopped_at.score > 0
    assert player.shell.library.best(MAIN) == 0


def test_autoplay_is_help_to_the_game_that_it_starts_from(launch):
    player = launch(seed=3)
    player.press("1 2 escape")
    card = player.play.session.game.card
    player.click("Learn", "Autoplay")
    assert "It counts as help" in player.text() and not card.helped
    player.click("Watch")
    assert (card.helped, card.first_help) == (True, 2)
    assert player.shell.library.scorecards()[0].helped
