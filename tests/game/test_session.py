"""The policy of play, with no screen."""

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.records import records_in
from cubegame.game.session import HelpRefused, News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused
from tests.boards import MAIN, act, board, full_board_without_pairs


def session_on(tiles, saves=None, **policy):
    game = KeptGame(Timeline(starting_state(7, True, tiles)), "fresh")
    saves = [] if saves is None else saves
    return Session(game, Policy(**policy), lambda game: saves.append(game.as_attempt()))


def test_every_change_is_saved_and_a_refusal_is_not():
    saves = []
    session = session_on(board([2, 2]), saves)
    with pytest.raises(MoveRefused):
        session.play(act("up"))
    assert (session.undo(), session.redo(), saves) == (None, None, [])
    session.play(act("left"))
    session.undo()
    session.redo()
    assert [attempt.card.moves for attempt in saves] == [1, 0, 1]


def test_the_win_is_told_once_and_that_is_saved():
    saves = []
    session = session_on(board([1024, 1024]), saves)
    assert session.play(act("left")).news == News.WON | News.HIGHEST
    assert saves[-1].card.win_told
    session.undo()
    assert session.redo().news == News.NONE
    session.undo()
    assert session.play(act("right")).news == News.NONE


def test_the_end_is_told_whenever_it_comes():
    tiles = full_board_without_pairs()
    tiles[19] = tiles[20] = 8192
    session = session_on(tiles)
    assert News.OVER in session.play(act("left")).news
    assert session.play(act("turn-up")).news == News.NONE
    session.undo()
    assert News.OVER in session.redo().news


def test_passing_best_is_news_once():
    session = session_on(board([2, 2, 0, 8, 0, 0, 8]), best_to_beat=10)
    news = [session.play(act(name)).news for name in ("left", "down", "right")]
    assert [News.BEST in each for each in news] == [False, True, False]


@pytest.mark.parametrize("take_help", [lambda s: s.undo().news, lambda s: s.ask_for_hint()[1]])
def test_help_ends_the_milestones_and_takes_none_away(take_help):
    saves = []
    session = session_on(board([128, 128, 0, 256]), saves)
    session.play(act("left"))
    session.play(act("up"))
    session.play(act("row3-left"))
    assert take_help(session) == News.FIRST_HELP
    assert saves[-1].card.first_help == 3
    assert take_help(session) == News.NONE
    session.game.card.note_tile(1024, 2)
    assert records_in(MAIN, [session.game.card]).fewest_moves == {512: 2}


def test_a_hint_never_sees_the_seed_and_is_no_help_when_the_game_is_over():
    question, _ = session_on(None).ask_for_hint()
    assert (question.state.seed, question.state.dealt) == (0, 0)
    over = session_on(full_board_without_pairs())
    over.ask_for_hint()
    assert not over.game.card.helped


def test_a_session_can_refuse_all_help():
    session = session_on(board([2, 2]), allows_help=False)
    session.play(act("left"))
    for wish in (session.undo, session.redo, session.ask_for_hint):
        with pytest.raises(HelpRefused):
            wish()
    assert (session.state.moves, session.game.card.helped, session.can_undo) == (1, False, False)


def test_a_goal_ends_the_moves_but_not_the_turns():
    session = session_on(board([1024, 1024]), goal=2048)
    assert session.play(act("left")).news == News.GOAL | News.HIGHEST
    with pytest.raises(MoveRefused, match="goal is made"):
        session.play(act("right"))
    assert session.play(act("turn-up")).news == News.NONE


def test_time_runs_from_the_first_move_and_at_most_a_minute_between_actions():
    session = session_on(board([128, 128]))
    session.pass_time(30)
    session.play(act("row3-left"))
    for seconds in (50, -5, 50, 50):
        session.pass_time(seconds)
    session.play(act("row3-left"))
    session.pass_time(2.5)
    session.play(act("left"))
    assert session.game.card.milestone_seconds == {256: 62.5}
