import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cubegame import Game, suggest
from cubegame.coach.hint import analyse, hint_from
from cubegame.coach.reasons import explain, instruction
from cubegame.coach.simulation.games import Series, positions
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


def test_advice_is_legal_and_every_claim_is_true_of_its_line():
    seen = set()
    for state in sample_positions():
        choice = analyse(state, 2048)
        (*turns, move), reason, *_ = hint_from(choice)
        assert move in CUBE.moves
        assert len(turns) == len(fewest_turns(CUBE, turns))
        order, _, claims = reason.lower().partition(": ")
        assert re.findall("left|right|up|down", order)[-1] == move.direction
        assert order.startswith("turn") == bool(turns)
        state, line = state._replace(new_tiles=False), choice.plan()

        def step_number(number, state=state, line=line):
            return played(state, [action for move in line[:number] for action in move])

        now = step_number(1)
        merged = [now.after.tiles[square] // 2 for square in now.merges]
        merging = re.split("brings|lines up|on the way|starts", claims)[0]
        assert {int(tile) for tile in re.findall(r"(\d+)s", merging)} == set(merged)
        if "over the edge" in claims:
            assert any(travel.source not in CUBE.front for travel in now.travels)
        if found := re.search(r"(\d) pairs", claims):
            assert len(merged) == int(found[1])
        if found := re.search(r"(brings|lines up) the (\d+)s", claims):
            tile = int(found[2])
            assert step_number(2).highest_merge == 2 * tile
            before, after = (
                tile in (each.tiles[a] for a, _ in each.equal_neighbours())
                for each in (now.before, now.after)
            )
            assert found[1] == "lines up" or (before, after) == (False, True)
        if found := re.search(r"make (\d+) in (\d) moves", claims):
            assert step_number(int(found[2])).highest_merge == int(found[1])
        if found := re.search(r"way to (\d+)", claims):
            assert any(step_number(n).highest_merge == int(found[1]) for n in range(2, 6))
        seen.update(re.findall("edge|pairs|brings|lines|plan|way", claims))
    assert seen == {"edge", "pairs", "brings", "lines", "plan", "way"}


@pytest.mark.parametrize(
    ("squares", "line", "sentence"),
    [
        ({18: 64, 12: 64}, "row2-left, up", "Twist row 2 left: it brings the 64s together."),
        ({18: 8, 17: 8}, "row3-left, left", "Twist row 3 left: no merge is in sight yet."),
        ({18: 8, 15: 8}, "row3-left, up", "Twist row 3 left: it lines up the 8s."),
        ({18: 4, 38: 4}, "left", "Slide left: it merges the 4s over the edge."),
        ({18: 4, 19: 4, 21: 2, 23: 2}, "left", "Slide left: it merges the 4s and the 2s."),
        (
            {45: 2, 46: 2},
            "turn-left turn-left left",
            "Turn the cube left twice, then slide left: it merges the 2s.",
        ),
    ],
)
def test_sentences(squares, line, sentence):
    moves = [acts(move) for move in line.split(",")]
    purpose, _ = explain(position(board(squares=squares)), 2048, moves)
    assert f"{instruction(moves[0])}: {purpose}.".capitalize() == sentence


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
    """Retuning the search changes these; then measure docs/coach.md again. The limit is 115."""
    assert [Series("coach", True, 256).play(seed).moves for seed in (0, 1)] == [126, 128]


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
