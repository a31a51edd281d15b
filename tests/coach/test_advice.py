import random
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from cubegame import Game, suggest
from cubegame.coach.danger import outcomes
from cubegame.coach.explaining import explain
from cubegame.coach.hint import Hint, analyse, hint_from
from cubegame.coach.reasons import (
    BringsTogether,
    LeadsTo,
    LinesUp,
    Merges,
    MergesAgain,
    PassesOver,
    Reason,
    Remark,
    Why,
)
from cubegame.coach.simulation.games import Series, positions
from cubegame.coach.words import explanation, hint_text
from cubegame.rules.board import CUBE
from cubegame.rules.orientations import fewest_turns, orientations
from cubegame.rules.state import next_goal, starting_state
from cubegame.rules.step import apply
from tests.boards import (
    act,
    acts,
    board,
    full_board_without_pairs,
    names,
    position,
    random_board,
)


def played(state, actions):
    for action in actions:
        step = apply(state, action)
        state = step.after
    return step


def sample_positions():
    rng = random.Random(5)
    for edge_merges in (True, False):
        yield from list(positions(starting_state(3, edge_merges), "coach", 64))[:-1]
        for empty in (0, 0.03, 0.3, 0.8, 0.9) * 4:
            tiles = random_board(rng, empty, [2**n for n in range(1, 11)])
            yield position(tiles, edge_merges)


def test_advice_is_legal_and_every_reason_is_true_of_its_plan():
    seen = set()
    for state in sample_positions():
        analysis = analyse(state, 2048)
        (*turns, move), reasons, *_ = hint_from(analysis)
        assert move in CUBE.moves
        assert len(turns) == len(fewest_turns(CUBE, turns))
        state, plan = state._replace(new_tiles=False), analysis.plan()

        def step_number(number, state=state, plan=plan):
            return played(state, [action for move in plan[:number] for action in move])

        now = step_number(1)
        merged = sorted((now.after.tiles[square] // 2 for square in now.merges), reverse=True)
        assert isinstance(reasons[0], Merges) == bool(merged)
        for reason in reasons:
            seen.add(type(reason))
            match reason:
                case Merges(tile, over_edge, other, pairs):
                    assert tile == merged[0]
                    assert not other or (other, pairs) == (merged[1], len(merged))
                    assert not over_edge or any(n not in CUBE.front for n, _ in now.travels)
                case BringsTogether(tile) | LinesUp(tile) | MergesAgain(tile):
                    then = step_number(2)
                    assert 2 * tile in (then.after.tiles[square] for square in then.merges)
                    touching = (now.after.tiles[a] for a, _ in now.after.equal_neighbours())
                    assert reason != BringsTogether(tile) or tile in touching
                case LeadsTo(tile, moves):
                    then = step_number(moves)
                    assert tile in (then.after.tiles[square] for square in then.merges)
                case PassesOver(tile):
                    assert tile > max(merged, default=0)
                    fewer = [each.tiles.count(tile) for each in outcomes(state)]
                    assert min(fewer) < state.tiles.count(tile)
    assert seen >= {Merges, MergesAgain, BringsTogether, LinesUp, PassesOver}


@pytest.mark.parametrize(
    ("squares", "plan", "text"),
    [
        ({18: 64, 12: 64}, "row2-left, up", "Twist row 2 left. That brings the 64s together."),
        ({18: 8, 17: 8}, "row3-left, left", "Twist row 3 left. No merge is in sight yet."),
        ({18: 8, 15: 8}, "row3-left, up", "Twist row 3 left. That lines up the 8s."),
        ({18: 4, 38: 4}, "left", "Slide left. That merges the 4s over the edge."),
        ({18: 4, 19: 4, 21: 2, 23: 2}, "left", "Slide left. That merges the 4s and the 2s."),
        ({18: 4, 19: 4, 21: 4, 23: 4}, "left", "Slide left. That merges 2 pairs of 4s."),
        (
            {18: 8, 19: 8, 21: 4, 22: 4, 24: 2, 25: 2},
            "left",
            "Slide left. That merges 3 pairs at once.",
        ),
        (
            {18: 4, 19: 4, 23: 8},
            "left, up",
            "Slide left. That merges the 4s. The new 8 can merge on the next move.",
        ),
        (
            {18: 2, 19: 2, 22: 8, 26: 8},
            "left, up",
            "Slide left. That merges the 2s. It also brings the 8s together.",
        ),
        (
            {18: 8, 19: 8, 24: 2},
            "row3-left",
            "Twist row 3 left. A ready pair of 8s can wait: it can still merge afterwards.",
        ),
        (
            {18: 8, 19: 8},
            "col1-down",
            "Twist column 4 down. This is worth more than merging two 8s now.",
        ),
        (
            {18: 8, 20: 8, 12: 16},
            "row2-left, left, up",
            "Twist row 2 left. That sets you up to make 32 in 3 moves. "
            "A ready pair of 8s can wait, to start a chain later.",
        ),
        (
            {18: 1024, 12: 1024, 4: 2, 5: 2},
            "row2-left, up",
            "Twist row 2 left. That brings the 1024s together. The goal does not need the 2s.",
        ),
        (
            {19: 8, 22: 2, 25: 8},
            "row2-left, up",
            "Twist row 2 left. The 8s stay put, and this move lets them meet.",
        ),
        (
            {45: 2, 46: 2},
            "turn-left turn-left left",
            "Turn the cube left twice. Then slide left. That merges the 2s.",
        ),
    ],
)
def test_sentences(squares, plan, text):
    moves = [acts(move) for move in plan.split(",")]
    reasons = explain(position(board(squares=squares)), 2048, moves).reasons
    assert hint_text(Hint(moves[0], reasons)) == text


def test_every_reason_has_whole_sentences_of_its_own():
    numbered = [kind for kind in get_args(Reason) if kind is not Remark]
    reasons = [kind(*[8] * sum(field.type is int for field in fields(kind))) for kind in numbered]
    reasons += [PassesOver(4, why) for why in Why]
    texts = [explanation((reason,)) for reason in (*reasons, *Remark)]
    assert len(set(texts)) == len(texts)
    assert all(re.fullmatch(r"[A-Z][^{}]*\.", text) for text in texts)


def test_turning_as_advised_does_not_change_the_advice():
    for state in list(positions(starting_state(8, True), "coach", 64))[5:-1]:
        *turns, move = suggest(state.tiles)
        if turns:
            assert suggest(played(state, map(act, turns)).after.tiles) == [move]


def test_the_goal_comes_before_any_other_merge():
    tiles = board([64, 64, 0, 32, 32, 0, 16, 16], {45: 128, 47: 128})
    step = played(position(tiles), map(act, suggest(tiles, goal=256)))
    assert step.highest_merge == 256


@pytest.mark.parametrize("turned", list(orientations(CUBE))[::4])
def test_of_two_equal_moves_it_takes_the_one_with_no_turns(turned):
    tiles = board(squares={21: 1024, 22: 1024, 48: 1024, 49: 1024, 3: 1024, 4: 1024})
    tiles = [tiles[square] for square in turned]
    assert (len(suggest(tiles)) == 1) == (1024 in tiles[18:27])


@pytest.mark.parametrize("tile", [2, 2048, 2**15, 2**48, 2**400])
def test_any_size_of_tile_is_merged(tile):
    (move,) = suggest(board([tile, 0, tile]))
    assert move in ("left", "right")


def test_the_rule_is_heeded():
    tiles = board(squares={21: 1024, 41: 1024})
    assert suggest(tiles, edge_merges=True) == ["left"]
    game = Game(1, edge_merges=False, tiles=tiles)
    while not game.won and game.moves < 9:
        for action in suggest(game.tiles, edge_merges=False):
            game.play(action)
    assert (game.won, game.moves) == (True, 4)  # the fewest: no twist parts two tiles of one piece


def test_a_full_cube():
    tiles = full_board_without_pairs()
    assert suggest(tiles) == []
    tiles[48] = tiles[49] = 2
    *turns, move = suggest(tiles)
    assert (len(turns), act(move) in CUBE.slides) == (2, True)
    assert set(turns) <= set(names(CUBE.turns))


def test_an_empty_cube_gets_a_twist():
    (move,) = suggest([0] * 54)
    assert act(move) not in CUBE.slides


def test_the_next_goal():
    assert [next_goal(position(board([tile]))) for tile in (0, 1024, 2048, 8192)] == [
        2048,
        2048,
        4096,
        16384,
    ]


def test_games_are_the_same_on_every_machine_and_close_to_the_limit():
    """Retuning the search changes these; remeasure docs/development/coach.md. The limit is 115."""
    assert [Series("coach", True, 256).play(seed).moves for seed in (0, 1)] == [125, 127]


def test_numpy_values_are_welcome():
    tiles = board([2, 2, 4])
    assert suggest(np.array(tiles), np.True_, np.int64(64)) == suggest(tiles, goal=64)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tiles": None}, "54 numbers"),
        ({"tiles": [2] * 53}, "54 squares"),
        ({"tiles": board([3])}, "square 18"),
        ({"edge_merges": "off"}, "True or False"),
        *(({"goal": goal}, "power of two") for goal in (0, -4, 100, 64.0, "64", None, True)),
    ],
)
def test_wrong_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        suggest(**{"tiles": board([2])} | arguments)


def test_numpy_is_loaded_only_by_the_first_question():
    code = (
        "import sys, cubegame, cubegame.cli; assert 'numpy' not in sys.modules;"
        "assert cubegame.suggest(cubegame.Game(1).tiles); assert 'panda3d' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
