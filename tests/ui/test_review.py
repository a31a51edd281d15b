"""The review's screens, and the practice of mistakes."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict
from cubegame.coach.review.reviewing import review_game
from cubegame.coach.review.summary import PlayedMove, Review
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.jobs import in_thread
from cubegame.modes.courses import is_finished
from cubegame.modes.lessons import tiles_from
from cubegame.modes.mistakes import Quiz, count_due, count_open
from cubegame.modes.technique_lessons import TECHNIQUE_LESSONS
from cubegame.rules.state import starting_state
from tests.boards import act, acts, position
from tests.reviews import PAIR, on_the_brink, played, two_detours
from tests.storage.games import game_in
from tests.ui.test_layouts import assert_fits, assert_works_by_keyboard


def review(player, timeline=None, goal=2048):
    """Of that timeline, or else of the game in play."""
    if timeline:
        player.shell.go.review_timeline(timeline, goal)
    else:
        player.shell.go.review(player.play.session.game)
    player.wait_for(lambda: player.top.quiz)
    return player


def see(player, words):
    player.wait_for(lambda: words in player.text())


def test_it_opens_on_a_verdict_that_shows_no_move(launch):
    player = review(launch(seed=1), two_detours())
    assert "MOVES 7 MISTAKES 4 MOVES LOST 6" in player.text()
    assert "Try the 3 turning points" in player.text() and "Slide" not in player.text()


def wasted_chain():
    """A slide right leaves the sum under the 32 on the top face. The player slides left."""
    tiles = tiles_from(TECHNIQUE_LESSONS["chain"].faces)
    return played(position(tiles, new_tiles=False), "left right up")


def test_it_names_the_costliest_technique_and_leads_to_its_lesson_and_back(launch):
    player = review(launch(seed=1), wasted_chain(), 64)
    assert "Costliest technique: Chain, missed 1 time" in player.text()
    player.click("Take the lesson")
    player.press("right up")
    player.click("Done")
    assert "ACCURACY" in player.text() and is_finished("chain", player.shell.library)


def test_the_pieces_stand_out_in_a_question_and_in_its_comparison(launch):
    tiles = tiles_from(TECHNIQUE_LESSONS["chain"].faces | {"back": "2 . . / . . . / . . 4"})
    player = review(launch(seed=1), played(position(tiles, new_tiles=False), "left right up"), 64)

    def receding():
        return {tile.value for tile in player.wait(0.1).board.tiles if tile.scale < 1}

    player.press("enter")
    assert receding() == {2, 4}
    player.top.compare()
    assert receding() == {2, 4}


def test_after_the_answer_both_lines_are_played_in_turn(launch):
    player = review(launch(seed=1), wasted_chain(), 64)
    player.press("enter right")
    see(player, "Technique: Chain.")
    player.top.compare()
    seen = []
    for _ in range(16):
        state = player.top.view.state
        seen.append((player.top.result().title, state.moves, max(state.tiles)))
        player.wait(0.5)
    mine, coachs = "Your line", "The coach’s line"
    assert list(dict.fromkeys(seen)) == [
        *((mine, moves, 32) for moves in (0, 1, 2)),
        *((coachs, moves, tile) for moves, tile in enumerate((32, 32, 64))),
    ]
    player.control("mine").press()
    player.wait(0.5)
    assert player.top.view.mistake == act("left")


def test_a_clogged_game_with_no_mistake_still_has_questions_and_keeps_none(launch):
    player, game = launch(seed=1), played(starting_state(3), "row1-left col1-up " * 25)
    slip = Verdict("moves", 0.04, 0.05, 900, Hint(acts("row2-left")))
    found = review_game(game, None, lambda moves: [slip] * len(moves))
    with patch(
        "cubegame.ui.screens.boxes.review.start_review", return_value=in_thread(lambda: found)
    ):
        review(player, game)
    assert "began to clog" in player.text() and "Try the 3 turning points" in player.text()
    assert count_open(player.shell.library) == 0
    assert_fits(player)


@pytest.mark.parametrize("key", ["left", "right"])
def test_a_turning_point_is_a_question_and_any_best_move_is_right(launch, key):
    player = review(launch(seed=1), two_detours())
    player.press("enter")
    view = player.top.view
    assert "You played “Twist column 4 up”. That cost 2 moves. The goal is 2048." in player.text()
    assert (view.mistake, view.suggestion, view.hinted) == (act("col1-up"), (), frozenset())
    player.press(key)
    see(player, "As good as the coach’s")
    player.press("enter")
    assert ("Move 3" in player.text(), player.top.quiz.found) == (True, {0: True})
    assert (player.actions, player.shell.library.scorecards()) == ([], [])


def test_a_miss_is_priced_and_taken_back(launch):
    player = review(launch(seed=1), two_detours())
    player.press("enter 3")
    see(player, "Better, but keep looking You tried “Twist row 3 left”. That cost a move.")
    player.wait(2)
    assert player.top.view.state.tiles == tuple(PAIR)
    player.press("shift+4")
    see(player, "No better")
    player.press("left", pause=0)
    see(player, "As good as the coach’s")
    assert (player.top.session.state.moves, player.top.quiz.found) == (1, {0: False})


def test_a_try_may_begin_with_turns(launch):
    player = review(launch(seed=1), played(position(PAIR), "turn-up col1-up"))
    player.press("enter shift+down left")
    see(player, "As good as the coach’s")


def test_the_answer_comes_when_asked_for_and_enter_plays_it(launch):
    player = review(launch(seed=1), played(on_the_brink(), "down"))
    player.press("enter")
    player.click("Show the answer")
    player.wait_for(lambda: player.top.view.suggestion)
    assert player.text().count("Slide") == 1 and "The best move 100% In your game" in player.text()
    player.press("enter")
    see(player, "That is the better move")
    assert (2048 in player.top.view.state.tiles, player.top.quiz.found) == (True, {0: False})
    player.press("enter")
    assert "ACCURACY" in player.text()


@pytest.mark.parametrize(
    "timeline", [two_detours(), played(on_the_brink(), "down")], ids=["cube", "flat"]
)
def test_every_stage_fits_and_works_by_keyboard(launch, timeline):
    player = review(launch(seed=1), timeline)
    stages = {
        "moment0": "Find a better move",
        "Show the answer": "play it",
        "play_hint": "the better move",
        "Compare": "Your line",
        "back": "the better move",
        "Back": "ACCURACY",
    }
    for control, words in stages.items():
        player.click(control)
        see(player, words)
        assert_fits(player)
        assert_works_by_keyboard(player)


def test_under_the_board_a_long_games_graph_closes_in_on_its_turning_points(launch):
    player, long, verdict = launch(seed=1), Review("moves"), Verdict("moves", 0, 1, 9)
    for moves in range(1000):
        worse = verdict._replace(cost=2, better=Hint(acts("left")))
        move = PlayedMove(position(PAIR)._replace(moves=moves), act("col1-up"), 2048)
        long.add(move, worse if moves in (949, 954, 999) else verdict)
    quiz = Quiz(player.shell.library, long.worst(), player.today)
    player.shell.go.turning_point(long, quiz, 0)
    assert "Move 950 Moves lost so far Moves 921 to 1,000" in player.text()
    assert_fits(player)


def test_mistakes_come_back_until_they_are_found(launch):
    player = review(launch(seed=1), played(on_the_brink(), "down"))
    player.press("escape")
    library = player.shell.library
    assert count_due(library, player.today) == 0
    for key, verdict, outcome in ("down", "No better", "tomorrow"), ("left", "Yes!", "nothing to"):
        player.today += timedelta(1)
        assert count_due(library, player.today) == 1
        player.shell.go.practice()
        player.press("enter")
        see(player, "Find a better move")
        assert_fits(player)
        assert_works_by_keyboard(player)
        player.press(key)
        see(player, verdict)
        player.press("escape")
        assert outcome in player.text()
        player.press("enter")
    assert (player.top, count_due(library, player.today + timedelta(9))) == (player.play, 0)


def test_a_game_with_nothing_to_judge_says_so(launch):
    player = launch(opened=GameFile(Timeline(position(PAIR)), set_up=True))
    player.shell.go.review(player.play.session.game)
    see(player, "No moves yet")
    player.shell.go.review_timeline(played(position(PAIR, new_tiles=False), "left"), 4096)
    see(player, "nothing to judge")


def careless(launch):
    player, game = launch(seed=3), KeptGame(Timeline(position(PAIR)), "fresh")
    player.shell.go.play_on(game)
    player.press("shift+4")
    return review(player)


def test_opening_a_turning_point_of_a_game_in_play_is_help_and_the_verdict_is_not(launch):
    player = careless(launch)
    card = player.play.session.game.card
    assert "counts as help" in player.text() and not card.helped
    player.click("moment0")
    assert (card.helped, card.first_help) == (True, card.moves)
    player.press("escape")
    assert "counts as help" not in player.text()


def test_a_past_game_that_can_be_resumed_is_helped_by_its_review_too(launch):
    player = careless(launch)
    shell, past = player.shell, player.play.session.game.card.id
    shell.free_play.new_game(player.state.board)
    shell.go.play()
    shell.go.review(game_in(shell.library, past))
    player.wait_for(lambda: player.top.quiz)
    player.click("moment0")
    assert game_in(shell.library, past).card.helped
    assert not player.play.session.game.card.helped


def test_leaving_a_review_stops_it(launch):
    player = launch(seed=3)
    player.press("1 4 2 5 3 6 " * 8)
    player.shell.go.review(player.play.session.game)
    job = player.top.job
    player.top.close()
    assert job.cancelled


def test_a_review_of_one_move_names_no_span_and_its_mistake_is_not_due_yet(launch):
    player = launch(seed=1)
    player.shell.go.review_timeline(played(on_the_brink(), "down"), 2048)
    player.wait_for(lambda: player.top.quiz)
    player.click("start")
    assert "Move 1" in player.text() and "1 to 1" not in player.text()
    player.shell.go.play()
    player.click("Home", "Learn", "Your mistakes")
    assert "Nothing is due today. 1 mistake comes back tomorrow." in player.text()
