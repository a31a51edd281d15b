import json
from datetime import timedelta

import pytest

from cubegame.cli import main
from cubegame.game.contests.challenge import Aid
from cubegame.game.formats.file_contents import file_for
from cubegame.game.formats.game_file import read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.lessons import LESSONS
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.survival import run_under_way, survival_record
from cubegame.rules.board import BOARDS
from cubegame.storage.transfer.exporting import export_progress
from cubegame.ui.screens.boxes.open import OpenedBox
from tests.boards import acts, board
from tests.challenges import CODES, DAILY, GAME, PUZZLE, SURVIVAL
from tests.player import Player, set_up
from tests.runs import ROUND_1, actions, idle
from tests.ui.test_layouts import assert_fits, assert_works_by_keyboard

DAY = DAILY.contest.day


def paste(player, text):
    player.clipboard.append(text)
    player.press("control+v")
    player.wait_for(lambda: isinstance(player.top, OpenedBox))


def perform(player, moves):
    for action in moves:
        player.top.perform(action)
        if action.is_move and getattr(player.top.session, "run", None):
            player.wait(3 * (not player.top.session.state.moves))  # the next round comes on
    player.wait(4)


def share(player):
    """What the Share box copies first."""
    player.click("Share")
    player.press("enter escape")


def watch_theirs(player):
    player.click("Review")
    player.wait_for(lambda: player.top.job.done)
    player.click("Your friend’s moves")


def copied(player):
    return read_game_text(player.clipboard[-1]).challenge


def ids(player):
    return {control.id for control in player.shell.controls()}


def test_todays_challenge_is_the_attempt_that_counts_and_spoils_nothing(launch):
    player = launch(seed=1)
    player.press("1")
    paste(player, CODES[0])
    assert "2048 in 22 moves" in player.text() and "your one try that counts" in player.text()
    assert ids(player) == {"play", "cancel"} and not daily_results(player.shell.library)
    player.click("play")
    assert "TO BEAT 22" in player.text()
    perform(player, DAILY.actions[:9])

    player = launch()
    assert "TO BEAT 22" in player.text()
    perform(player, DAILY.actions[9:])
    assert "A draw" in player.text() and "That is gold!" in player.text()
    assert (daily_results(player.shell.library)[DAY].moves, player.actions) == (22, ["row1-left"])
    assert_fits(player)
    share(player)
    assert player.clipboard[-1].splitlines()[-1] == f"A draw. My try: {CODES[0]}"
    watch_theirs(player)
    assert "branch" not in ids(player) and "OUT OF 22" in player.text()


def test_the_copied_daily_opens_whole_and_its_answer_says_who_won(launch, tmp_path):
    sender = launch(seed=1)
    sender.shell.go.task(Daily(DAY))
    perform(sender, DAILY.actions)
    share(sender)
    text = sender.clipboard[-1]
    assert len(text.splitlines()) == 3 and text.endswith(f"\nBeat that: {CODES[0]}")
    paste(sender, text)
    assert "the moves that you sent" in sender.text() and "play" not in ids(sender)
    sender.click("cancel")

    friend = Player(tmp_path / "friend", seed=2)
    paste(friend, text)
    friend.click("play")
    friend.press("1")
    friend.click("give_up", "give_up")
    assert "Your friend wins" in friend.text()
    share(friend)
    friend.quit()

    paste(sender, friend.clipboard[-1])
    sender.click("See who won")
    assert "You beat your friend!" in sender.text() and "Only you made 2048." in sender.text()


def test_a_first_launch_by_a_challenge_offers_the_tutorial_and_comes_back(launch):
    player = launch(opened=file_for(DAILY))
    player.click("Show me", *["Next lesson"] * (len(LESSONS) - 1))
    perform(player, [task.action for task in LESSONS[-1].tasks])
    player.click("To the challenge")
    assert "TO BEAT 22" in player.text() and not player.top.attempt.card.begun
    assert "Welcome" not in launch(opened=file_for(DAILY)).text()


def test_a_scramble_of_tomorrow_waits_for_its_day(launch):
    player = launch(seed=1, today=DAY - timedelta(1))
    paste(player, CODES[0])
    player.click("Keep it")
    assert not daily_results(player.shell.library)
    player = launch(seed=1)
    player.click("Home", "open", "file0", "play")
    assert "TO BEAT 22" in player.text() and not player.top.attempt.late


def test_a_run_against_a_friend_leaves_the_players_own_run_and_best(launch):
    player = launch(seed=1)
    player.click("Home", "survival")
    perform(player, acts("row1-left"))
    own = player.top.session.state
    paste(player, CODES[1])
    assert "not your friend’s first try" in player.text()
    player.click("play")
    assert "To beat: 2 rounds" in player.text()
    perform(player, actions(ROUND_1))

    player = launch()
    perform(player, actions(idle(player.top.session.run.moves_left)))
    assert "Your friend wins" in player.text() and "You lost by 1 round." in player.text()
    assert_fits(player)
    share(player)
    assert (copied(player).result, copied(player).aid) == (1, Aid.NONE)
    watch_theirs(player)
    player.wait_for(lambda: "ROUND 2" in player.text())
    player.click("Back", "Done", "Try again")
    assert (player.top.session.task.contest, player.top.session.aid) == (
        SURVIVAL.contest,
        Aid.SECOND_TRY,
    )
    library = player.shell.library
    assert (survival_record(library).best, run_under_way(library).state) == (0, own)


def test_a_finished_run_is_shared_as_a_challenge(launch):
    player = launch(seed=1)
    player.click("Home", "survival")
    contest = player.top.session.task.contest
    perform(player, actions(idle(20)))
    player.click("Share")
    assert ids(player) == {"challenge", "done"}
    player.click("challenge")
    assert (copied(player).contest, copied(player).result) == (contest, 0)


def test_a_game_challenge_outlives_a_quit_and_sets_no_record(launch):
    player = launch(seed=1, board=BOARDS["flat4"])
    player.press("left up")
    before = player.actions
    player = launch(opened=file_for(GAME))
    perform(player, GAME.actions[:20])
    player.press("control+z")

    player = launch()
    assert player.top.session.state.moves == 19
    player.click("Back", "open", "file0", "Continue")
    perform(player, GAME.actions[19:])
    assert "A draw" in player.text() and "You used undo or the coach." in player.text()
    assert_fits(player)
    assert_works_by_keyboard(player)
    player.press("control+z")
    share(player)
    assert copied(player) == GAME._replace(aid=Aid.HELP)
    assert "with help" in player.clipboard[-1]
    assert player.actions == before
    assert sum(not card.task for card in player.shell.library.scorecards()) == 1
    assert player.shell.free_play.best == player.state.score


def test_a_solved_puzzle_is_shared_with_its_help_and_meets_its_answer(launch):
    player = launch(seed=1)
    player.shell.go.task(next(each for each in all_puzzles() if each.id == "two-at-a-time"))
    player.click("Share")
    assert "challenge" not in ids(player)
    player.click("Done")
    player.press("1 control+z")
    perform(player, PUZZLE.actions)
    player.click("Share")
    assert_fits(player)
    player.click("Copy puzzle")
    assert player.clipboard[-1].startswith("C2048v1")
    player.click("Copy challenge")
    assert copied(player) == PUZZLE

    player = launch(opened=file_for(PUZZLE._replace(actions=(), result=None)))
    assert "You beat your friend!" in player.text()


def test_a_puzzles_moves_are_watched_only_after_a_try(launch):
    player = launch(opened=file_for(PUZZLE), replay=True)
    assert "Play it first" in player.text()
    player.click("Play")
    assert "Your friend used undo or the coach." in player.text()
    assert_fits(player)
    assert not MyPuzzles(player.shell.library).all()
    player.click("give_up", "End it")
    assert len(MyPuzzles(player.shell.library).all()) == 1
    player = launch(opened=file_for(PUZZLE), replay=True)
    assert "Your friend’s moves" in player.text()


def test_a_try_under_way_travels_with_the_players_progress(launch, tmp_path):
    there = Player(tmp_path / "there", opened=file_for(GAME))
    there.click("To the challenge")
    perform(there, GAME.actions[:5])
    there.quit()
    export_progress(tmp_path / "there", tmp_path / "all")
    assert main(["progress", "import", str(tmp_path / "all")]) == 0
    player = launch(seed=1)
    player.click("Home", "open", "file0", "Continue")
    assert player.top.session.state.moves == 5


def test_a_won_game_is_a_race_to_2048(launch):
    player = launch(opened=set_up(board([1024, 1024])))
    player.press("down left", pause=4)
    player.click("Share", "challenge")
    assert (copied(player).contest.goal, copied(player).result, copied(player).aid) == (
        2048,
        2,
        Aid.NONE,
    )


def test_the_commands_keep_a_challenges_moves_until_it_is_played(launch, capsys):
    def run(*arguments):
        status = main(list(arguments))
        return status, "".join(capsys.readouterr())

    shown = json.loads(run("show", CODES[0], "--json")[1])
    assert (shown["actions"], shown["challenge"]["result"]) == ([], 22)
    assert "To beat: 2 rounds cleared." in run("show", CODES[1])[1]
    assert run("share", f"Beat that: {CODES[3]}") == (0, CODES[3] + "\n")
    for command, code in ("hint", CODES[0]), ("hint", CODES[1]), ("review", CODES[2]):
        status, words = run(command, code)
        assert status and "Play it first" in words
    assert run("hint", CODES[2])[0] == 0

    player = launch(opened=file_for(PUZZLE))
    player.click("To the challenge", "give_up", "End it")
    player.shell.library.flush()
    assert json.loads(run("review", CODES[2], "--json")[1])["moves"] == 3


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(
    ("keys", "aid"),
    [("h h h", Aid.HELP | Aid.SECOND_TRY), ("1", Aid.SECOND_TRY), ("shift+left", Aid.NONE)],
)
def test_a_puzzles_challenge_tells_of_the_tries_before_a_restart(launch, keys, aid, reopened):
    player = launch(seed=1)
    player.click("Home", "puzzles", "mind-the-gap")
    player.press(f"{keys} n")
    if reopened:
        player = launch(seed=1)
        player.click("Home", "puzzles", "mind-the-gap")
    player.press("left")
    player.click("Share", "Copy challenge")
    assert (copied(player).result, copied(player).aid) == (1, aid)
    assert ("with help" in player.clipboard[-1]) == (Aid.HELP in aid)


@pytest.mark.parametrize("way", [["two-at-a-time"], ["My puzzles", "Play"]], ids=" ".join)
def test_a_puzzle_tells_of_the_help_that_was_taken_in_its_challenge(launch, way):
    player = launch(opened=file_for(PUZZLE))
    player.click("To the challenge")
    player.press("1 control+z")
    player.click("give_up", "End it")
    player.shell.go.home()
    player.click("puzzles", *way)
    perform(player, PUZZLE.actions)
    player.click("Share", "Copy challenge")
    assert copied(player).aid == Aid.HELP | Aid.SECOND_TRY


def test_sending_a_solution_twice_does_not_make_it_a_second_try(launch):
    player = launch(seed=1)
    player.click("Home", "puzzles", "mind-the-gap")
    player.press("left")
    for _ in range(2):
        player.click("Share", "Copy challenge", "Done")
        assert copied(player).aid == Aid.NONE


def test_a_review_after_the_end_is_no_help_in_the_days_challenge(launch):
    player = launch(seed=1)
    player.click("Home", "daily")
    player.press("1 " * 12, pause=0)
    player.click("give_up", "give_up")
    player.wait(4)
    player.click("Review")
    player.wait_for(lambda: player.top.quiz)
    player.click("moment0")
    player.press("escape escape")
    share(player)
    assert copied(player).aid == Aid.NONE


def test_a_launch_goes_back_to_the_scramble_that_a_puzzle_had_covered(launch):
    player = launch(seed=1)
    player.click("Home", "daily")
    player.press("1")
    paste(player, code_for(all_puzzles()[0].as_file()))
    player.click("play", "Back")
    assert "Daily scramble" in launch().text()
