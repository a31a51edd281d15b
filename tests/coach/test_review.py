"""Reviews of whole games, and `cubegame review`."""

import json

from cubegame.cli import main
from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict
from cubegame.coach.review.reviewing import review_game
from cubegame.coach.review.words import (
    cost_sentence,
    left_out_sentences,
    takeaway,
    verdict_sentences,
)
from cubegame.coach.simulation.games import steps_played
from cubegame.coach.techniques import Technique
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from tests.boards import acts, board, position, random_timeline
from tests.reviews import PAIR, on_the_brink, played, two_detours
from tests.storage.games import keep


def harmless(moves):
    return [Verdict("moves", 0, 1, 9) for _ in moves]


def test_a_puzzles_costs_add_up_to_the_moves_over_par():
    review = review_game(two_detours(), 2048)
    assert (review.costs, review.course()[-1]) == ([2, 0, 1, 1, 2, 0, 0], 6)
    assert [each.number for each in review.mistakes] == [1, 3, 4, 5]
    assert [each.number for each in review.worst()] == [1, 3, 5]
    assert cost_sentence(*review.mistakes[0][:2]) == "That cost 2 moves."


def test_a_puzzle_at_par_is_flawless_and_one_with_no_way_is_not_judged():
    start = position([2, 2, 4, 0] + [0] * 12, board=BOARDS["flat4"], new_tiles=False)
    assert review_game(played(start, "left left"), 8).accuracy == 100
    tiles = [4, 2, 8, 16, 4, 32, 64, 128, 256, 512, 2, 32, 16, 64, 128, 0]
    assert not review_game(played(start._replace(tiles=tuple(tiles)), "right"), 2048).judged


def test_a_move_that_leaves_no_way_says_so():
    tiles = [32, 16, 16, 16, 8, 32, 2, 2] + [0] * 8
    start = position(tiles, board=BOARDS["flat4"], new_tiles=False)
    (mistake,) = review_game(played(start, "right"), 64).mistakes
    assert cost_sentence(*mistake[:2]) == "That left no way to 64."


def test_costs_too_small_to_matter_do_not_make_an_accuracy():
    def slight(moves):
        return [Verdict("moves", 0.01, 0.01, 9) for _ in moves]

    short, long = (review_game(random_timeline(1, n), None, slight) for n in (20, 300))
    assert (short.accuracy, long.accuracy) == (100, 0)
    assert "Well played" not in " ".join(verdict_sentences(short) + verdict_sentences(long))


def test_the_worst_moves_need_not_be_mistakes_and_the_costliest_technique_is_named():
    slips = {2: (0.02, "spin"), 3: (0.02, "spin"), 4: (0.02, "spin"), 8: (0.05, "chain")}
    slips[12] = 0.02, None

    def slight(moves):
        for cost, name in (slips.get(each.number, (0, None)) for each in moves):
            better = Hint(acts("left"), technique=name and Technique(name))
            yield Verdict("moves", cost, 1, 9, better if cost else None)

    review = review_game(random_timeline(1, 40), None, slight)
    assert not review.mistakes and [each.number for each in review.worst()] == [2, 8, 12]
    assert takeaway(review).title == "Costliest technique: Spin, missed 3 times"


def test_a_long_game_is_summed_up_by_its_room_and_its_milestones():
    game = Timeline(starting_state(3))
    for step in steps_played(game.state, "greedy", 256):
        game.play(step.action)
    made, roomy = game.state.moves, review_game(game, None, harmless).long_game
    assert roomy.milestones[0] == (256, made, 141)
    assert roomy.room[-1] == game.state.tiles.count(0) < roomy.coachs_room[-1]

    game = played(starting_state(3), "row1-left col1-up row2-left col3-up " * 13)
    review = review_game(game, None, harmless)
    assert (review.long_game.room[-1], review.long_game.milestones) == (0, [])
    assert verdict_sentences(review) == [
        "Free squares at the end: 0. The coach would have about 45.",
        "The cube began to clog after move 16.",
    ]
    assert review_game(game, 2048, harmless).long_game is None


def test_the_chance_falls_at_the_move_that_lost_the_game():
    review = review_game(played(on_the_brink(), "down"), None)
    before, after = review.course()
    assert (review.unit, review.accuracy, before - after > 0.5) == ("chance", 0, True)
    assert cost_sentence(*review.mistakes[0][:2]).startswith("That cut the chance of 2048 from")


def test_a_gamble_shows_in_the_graph_even_if_it_came_off():
    def one_gamble(moves):
        gamble, sound = (
            Verdict("chance", 0.5, 0.5, 1, Hint(acts("left"))),
            Verdict("chance", 0, 0.5, 1),
        )
        return [gamble if each.number == 2 else sound for each in moves]

    game = played(starting_state(1, board=BOARDS["flat4"]), "left down right")
    assert review_game(game, None, one_gamble).course() == [1, 1, 0.5, 1]


def test_moves_after_a_games_own_goal_are_left_out_and_others_aim_higher():
    game = played(position(PAIR), "left row3-left row3-left")
    review = review_game(game, 2048, harmless)
    assert (review.total, left_out_sentences(review)) == (3, ["2 moves are not judged."])
    assert review_game(game, None, harmless).goals == {2048, 4096}


def test_only_the_commoner_unit_is_judged():
    start = starting_state(1, board=BOARDS["cube2"])
    review = review_game(played(start, "row1-left edge-merges-off row1-left col1-up"), None)
    assert (review.unit, review.left_out, len(review.course())) == ("chance", 1, 4)


def test_a_long_game_is_judged_at_its_end_and_without_its_seed():
    game, seen = random_timeline(1, 700), []
    total = game.state.moves
    review = review_game(game, None, lambda moves: seen.extend(moves) or harmless(moves), most=10)
    assert [each.number for each in seen] == list(range(total - 9, total + 1))
    assert (review.total, review.skipped) == (total, total - 10)
    assert {(each.before.seed, each.before.dealt) for each in seen} == {(0, 0)}


def test_it_reports_progress_and_stops_when_cancelled():
    job = Job()

    def judge(moves):
        if job.progress >= 0.5:
            job.cancel()
        return harmless(moves)

    job.run(lambda: review_game(random_timeline(1, 100), None, judge))
    assert job.cancelled and 0.5 <= job.progress < 0.7


def test_the_command_reviews_a_file(tmp_path, capsys):
    file = tmp_path / "game.toml"
    file.write_text(
        "front = [[64,64,0],[0,0,0],[0,0,0]]\ngoal = 128\nnew_tiles = false\n"
        'actions = ["col1-up", "col1-down", "left"]\n',
        encoding="utf-8",
    )
    assert main(["review", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["moves"], found["unit"], found["cost"]) == (3, "moves", 2)
    (mistake,) = found["mistakes"]
    assert (mistake["move"], mistake["cost"], mistake["played"]) == (1, 2, "col1-up")
    assert mistake["better"] in (["left"], ["right"])
    assert (found["worst"], mistake["technique"]) == ([mistake], None)
    assert main(["review", str(file)]) == 0
    assert "Move 1: Twist column 4 up. That cost 2 moves." in capsys.readouterr().out


def test_the_command_reviews_the_saved_game_of_a_board(home, capsys):
    assert main(["review"]) == 1
    assert "There is no saved game" in capsys.readouterr().err
    lost = KeptGame(played(on_the_brink(), "down"), "set-up")
    keep(home, lost, KeptGame(played(position(board([2])), ""), "set-up"))
    assert main(["review", "--board", "flat4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unit"] == "chance"
    assert (main(["review"]), capsys.readouterr().out) == (0, "No moves yet.\n")
