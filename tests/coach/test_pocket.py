"""The learned player on Pocket with edge merges off."""

import random
from itertools import islice

import numpy as np
import pytest

from cubegame import chance
from cubegame.coach.hint import analyse, hint_for
from cubegame.coach.judging import judge
from cubegame.coach.search.pocket.analysis import PocketAnalysis
from cubegame.coach.search.pocket.network import read_network, shipped_network
from cubegame.coach.search.pocket.options import OPTIONS, POCKET, successors
from cubegame.coach.simulation.games import play_from, positions
from cubegame.errors import PlainError
from cubegame.game.question import Question
from cubegame.rules.orientations import orientations
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, steps_of
from tests.boards import act

# Full, with one pair. Sliding right leaves its gap beside the 2, and sliding left beside the 32.
BRINK = [2, 4, 16, 64] * 2 + [8, 8, 2, 32] + [4, 2, 16, 128] * 3


def pocket(tiles, seed=1):
    return starting_state(seed, False, tiles, board=POCKET)


def scattered(rng, sizes, count):
    tiles = [rng.choice(sizes) for _ in range(count)] + [0] * (24 - count)
    return pocket(rng.sample(tiles, 24))


def ranks(state):
    return [max(tile.bit_length() - 1, 0) for tile in state.tiles]


def test_only_this_board_and_rule_get_the_network():
    assert isinstance(analyse(pocket(None), None), PocketAnalysis)
    assert not isinstance(analyse(starting_state(1, True, board=POCKET), None), PocketAnalysis)


@pytest.mark.parametrize("count", [0, 5, 16, 24])
def test_options_follow_the_rules(count):
    state = scattered(random.Random(count), [2, 4, 8], count)._replace(new_tiles=False)
    after, allowed = successors(np.array(ranks(state), np.uint8)[:, None])
    for number, option in enumerate(OPTIONS):
        try:
            *_, last = steps_of(state, option.actions)
        except MoveRefused:
            assert not allowed[number, 0]
        else:
            assert allowed[number, 0] and after[:, number, 0].tolist() == ranks(last.after)


def test_it_makes_512_from_the_start():
    assert play_from(pocket(None), "coach", 512).reached


def test_a_far_goal_does_not_change_its_play():
    near, far = (list(islice(positions(pocket(None), "coach", goal), 80)) for goal in (2048, 4096))
    assert near == far


def test_how_the_cube_is_held_changes_no_chance():
    state = scattered(random.Random(1), [2, 4, 8, 16, 32, 64], 19)
    held = ([state.tiles[square] for square in way] for way in orientations(POCKET))
    chances = [chance(tiles, False, 512, "cube2") for tiles in held]
    assert chances == pytest.approx([chances[0]] * 24)


def test_the_chance_falls_as_the_goal_rises():
    tiles = pocket(None).tiles
    chances = [chance(tiles, False, 2**rank, "cube2") for rank in (4, 9, 11, 12, 13, 15, 80)]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.99 and chances[2] > 0.85 and chances[-1] < 0.02


def test_a_good_opening_does_not_make_a_far_4096_look_sure():
    # The coach makes 4096 in about six games of ten, and almost none is lost this early.
    states = islice(positions(pocket(None), "coach", 4096), 150, 400, 50)
    assert all(0.5 < chance(state.tiles, False, 4096, "cube2") < 0.8 for state in states)


def test_a_move_that_ends_the_game_costs_all_the_chance():
    tiles = [4, 8, 8, 2, 4, 2, 2, 4, 2, 8, 4, 4, 8, 2, 4, 8, 4, 8, 8, 2, 2, 8, 8, 2]
    analysis = analyse(pocket(tiles), 2048)
    assert analysis.actions == (act("right"),) and 0.7 < analysis.chance() < 0.95
    assert analysis.costs() == {act("left"): analysis.chance(), act("right"): 0}


@pytest.mark.parametrize(
    "tiles",
    [
        BRINK,
        [2, 4, 4, 2, 4, 2, 2, 4, 4, 2, 8, 8, 8, 8, 4, 2, 2, 4, 4, 2, 4, 2, 2, 4],
        [16, 2, 4, 8, 2, 8, 8, 2, 2, 8, 2, 4, 4, 8, 16, 4, 4, 2, 16, 4, 4, 2, 2, 16],
    ],
)
def test_the_chance_on_a_full_board_is_what_play_gives(tiles):
    def finds_room(seed):
        return any(
            each.tiles.count(0) > 1 for each in positions(pocket(tiles, seed), "coach", 2048)
        )

    made = sum(map(finds_room, range(60))) / 60
    assert chance(tiles, False, 2048, "cube2") == pytest.approx(made, abs=0.1)


def test_the_coachs_own_moves_and_any_first_move_are_no_mistakes():
    assert max(analyse(pocket(None), None).costs().values()) < 0.01
    for state in islice(positions(pocket(None), "coach", 2048), 40, 60):
        *_, last = steps_of(state, analyse(state, None).actions)
        assert judge(last.before, last.action, None).cost == pytest.approx(0)


@pytest.mark.parametrize("tile", [2, 64, 4096, 2**16, 2**300])
def test_a_goal_in_reach_is_made_at_once(tile):
    state = pocket([0] * 20 + [tile, tile, 0, 0])
    analysis = analyse(state, 2 * tile)
    *_, last = steps_of(state, analysis.actions)
    assert (last.highest_merge, analysis.chance()) == (2 * tile, 1)


@pytest.mark.parametrize("square", range(1, 24))
def test_the_last_two_halves_are_not_left_waiting(square):
    tiles = [4096 * (each in (0, square)) for each in range(24)]
    assert play_from(pocket(tiles), "coach", 8192).moves <= 5


@pytest.mark.parametrize("tile", [256, 4096, 2**17])
def test_large_pieces_are_gathered(tile):
    tiles = [0] * 24
    tiles[0], tiles[13], tiles[22] = tile, tile // 2, tile // 2
    state = pocket(tiles)
    assert chance(tiles, False, 2 * tile, "cube2") > 0.8
    assert max(list(islice(positions(state, "coach", 2 * tile), 30))[-1].tiles) == 2 * tile


@pytest.mark.parametrize("count", [0, 1, 12, 23, 24])
@pytest.mark.parametrize("step", [1, 3, 40])
def test_any_board_gets_a_plan_and_costs(count, step):
    sizes = [2 ** (1 + step * n) for n in range(6 if count == 24 else 20)]
    state = scattered(random.Random(count), sizes, count)
    hint, analysis = hint_for(Question(state)), analyse(state, 4)
    assert hint.reasons and hint.steps(state)[len(hint.actions) - 1].action.is_move
    assert all(0 <= cost <= analysis.chance() <= 1 for cost in analysis.costs().values())


def test_a_missing_or_damaged_file_is_named(tmp_path):
    path = tmp_path / "pocket.npz"
    with pytest.raises(PlainError, match=r"pocket\.npz is missing"):
        read_network(path)
    shipped_network().write(path)
    assert (read_network(path).weights == shipped_network().weights).all()
    whole = path.read_bytes()
    for content in (b"", b"text", whole[:5000], whole[:3000] + bytes(500) + whole[3500:]):
        path.write_bytes(content)
        with pytest.raises(PlainError, match=r"pocket\.npz is damaged"):
            read_network(path)
