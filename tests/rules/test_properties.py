from hypothesis import given
from hypothesis import strategies as st

from cubegame import Game, MoveRefused
from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply


def boards_of(*values):
    return st.lists(st.sampled_from(values), min_size=54, max_size=54)


BOARDS = boards_of(0, 2, 4, 8) | boards_of(2, 4, 8, 16, 32)
SEEDS = st.integers(0, 2**63 - 1)


def snapshot(game):
    return game.tiles, game.score, game.moves, game.won, game.actions


@given(BOARDS, SEEDS, st.lists(st.sampled_from(CUBE.actions), max_size=30))
def test_the_sum_grows_by_the_new_tile_and_a_refusal_changes_nothing(tiles, seed, actions):
    game = Game(seed, tiles=tiles)
    for action in actions:
        before = snapshot(game)
        try:
            game.play(action.name)
        except MoveRefused:
            assert snapshot(game) == before
        else:
            assert sum(game.tiles) - sum(before[0]) in ((2, 4) if action in CUBE.moves else (0,))
            assert game.moves - before[2] == (action in CUBE.moves)


@given(BOARDS, SEEDS, st.booleans(), st.sampled_from(tuple(CUBE.slides)))
def test_the_travels_and_the_new_tile_explain_the_whole_slide(tiles, seed, edge_merges, action):
    try:
        step = apply(starting_state(seed, edge_merges, tiles), action)
    except MoveRefused:
        return
    rebuilt = list(tiles)
    for source, target in step.travels:
        rebuilt[source] -= tiles[source]
        rebuilt[target] += tiles[source]
    assert rebuilt[step.new_tile] == 0
    rebuilt[step.new_tile] = step.after.tiles[step.new_tile]
    assert tuple(rebuilt) == step.after.tiles
