from random import Random

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.pace import (
    Split,
    fewest_in_other_games,
    pieces_for,
    split_at,
    splits_around,
)
from cubegame.game.keeping.records import pace_setters
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.session import Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from tests.boards import board

LEFT, TWIST = Action("slide", "left"), Action("twist", "left", 3)


def played(*actions, origin="fresh"):
    session = Session(KeptGame(Timeline(starting_state(1, tiles=board([128, 128]))), origin))
    for action in actions:
        session.play(action)
    return session


def split(session, *others):
    card, attempts = session.game.card, [each.game.as_attempt() for each in (session, *others)]
    fewest = fewest_in_other_games(card, card.category, pace_setters(attempts, card.category))
    return split_at(256, card, session.state, fewest)


def test_a_game_is_measured_against_the_others_and_never_against_itself():
    quick, slow = played(LEFT), played(TWIST, TWIST, LEFT)
    assert (split(quick), split(quick).lead) == (Split(256, True, 1, None, 141), None)
    assert (split(quick, slow).lead, split(slow, quick).lead) == (2, -2)
    assert split(played(LEFT, origin="set-up"), slow).best is None


def test_a_milestone_that_is_undone_or_made_with_help_has_no_lead():
    best, undone, helped = played(TWIST, LEFT), played(LEFT), played(TWIST)
    undone.undo()
    helped.undo()
    helped.play(LEFT)
    assert split(undone, best) == Split(256, False, None, 2, 141)
    assert split(helped, best) == Split(256, True, None, 2, 141)


def test_the_milestones_on_show_keep_the_next_one_in_view():
    game = played().game
    for highest, tiles in ((2, [256, 512, 1024]), (4096, [2048, 4096, 8192])):
        state = game.state._replace(tiles=tuple(board([highest])))
        assert [each.tile for each in splits_around(game.card, state, {}, 3)] == tiles


@pytest.mark.parametrize(
    ("tile", "moves", "card", "par", "has_star"),
    [
        (256, 141, {}, 141, True),
        (256, 142, {}, 141, False),
        (512, 267, {"board": BOARDS["cube2"]}, 267, True),
        (1024, 500, {"helped": True, "first_help": 505}, 510, True),
        (2048, 900, {"helped": True}, 985, False),
        (128, 1, {}, None, False),
        (256, 100, {"board": BOARDS["flat4"]}, None, False),
        (256, 100, {"origin": "set-up"}, None, False),
    ],
)
def test_a_star_is_for_a_milestone_that_stands_within_par(tile, moves, card, par, has_star):
    state = starting_state(1, tiles=board([tile]))._replace(moves=1000)
    made = split_at(tile, Scorecard(milestones={tile: moves}, **card), state, {})
    assert (made.par, made.has_star) == (par, has_star)


def test_pieces_are_the_largest_tiles_and_add_up_to_the_next_goal_exactly():
    dice, found = Random(1), set()
    for _ in range(300):
        tiles = [128, *(2 ** dice.randint(1, 7) for _ in range(dice.randrange(9)))]
        pieces = pieces_for(256, starting_state(1, tiles=tiles + [0] * (54 - len(tiles))))
        assert sum(pieces) == (256 if sum(tiles) >= 256 else 0)
        assert list(pieces) == sorted(tiles, reverse=True)[: len(pieces)]
        found.add(bool(pieces))
    assert found == {False, True}
