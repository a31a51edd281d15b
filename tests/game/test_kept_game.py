import random

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import CHUNK, Timeline
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused
from tests.boards import (
    act,
    board,
    full_board_without_pairs,
    random_timeline,
)
from tests.storage.games import assert_same_game, new_game, play


def game_on(front, edge_merges=True):
    return KeptGame(Timeline(starting_state(1, edge_merges, board(front))), "fresh")


def test_the_record_follows_the_worked_example():
    game = game_on([64, 32, 16, 4, 8, 16])
    for action in ("up", "left", "left"):
        game.play(act(action))
    card = game.card
    assert (card.score, card.best, card.moves, card.highest) == (228, 228, 3, 128)
    assert card.begun and not card.helped and card.milestones == {}


def test_undo_keeps_what_was_reached():
    game = game_on([128, 128])
    assert game.undo() is None
    game.play(act("left"))
    game.undo()
    card = game.card
    assert (card.score, card.moves, card.best, card.highest) == (0, 0, 256, 256)
    assert card.begun
    game.redo()
    assert (card.score, card.moves) == (256, 1)


def test_a_milestone_is_the_first_move_that_made_the_tile():
    game = game_on([128, 128, 0, 128, 64, 64, 128, 128])
    for action in ("turn-up", "turn-down", "left", "left", "up"):
        game.play(act(action))
    assert game.card.milestones == {256: 1, 512: 3}


def test_edge_merges_are_used_only_by_a_move_made_with_them_on():
    game = game_on([2, 2])
    for action in ("turn-up", "turn-down", "edge-merges-off", "left", "edge-merges-on"):
        game.play(act(action))
    assert not game.card.used_edge_merges
    assert not KeptGame(game.timeline.copy_as_played(), "file").card.used_edge_merges
    game.play(act("row1-left"))
    assert game.card.used_edge_merges
    assert KeptGame(game.timeline.copy_as_played(), "file").card.used_edge_merges


def test_a_refused_action_changes_nothing():
    game = KeptGame(Timeline(starting_state(1, tiles=full_board_without_pairs())), "set-up")
    before = game.as_attempt()
    with pytest.raises(MoveRefused):
        game.play(act("row1-left"))
    assert game.as_attempt() == before
    assert game.card.over and not game.card.begun


def test_a_branch_is_a_separate_helped_game():
    game = KeptGame(random_timeline(3, 400), "seed")
    before = game.as_attempt()
    branch = game.branch(300)
    assert branch.state == game.timeline.state_at(300)
    assert branch.card.best == branch.state.score < game.card.best
    assert branch.card.helped and branch.card.id != game.card.id
    assert branch.card.branch_of == branch.branch(10).card.branch_of == game.card.id
    play(branch, 5)
    assert game.as_attempt() == before


def test_a_branch_is_told_of_the_win_only_if_it_lies_ahead():
    game = game_on([1024, 1024])
    game.play(act("left"))
    assert game.branch(1).card.win_told and not game.branch(0).card.win_told


def test_every_attempt_stays_true_whatever_is_played_after_it():
    rng = random.Random(5)
    game = new_game(CHUNK - 10)
    taken = []
    for _ in range(40):
        for _ in range(rng.randrange(12)):
            rng.choice((game.undo, game.undo, game.redo, lambda: game.play(act("turn-up"))))()
        play(game, rng.choice((0, 0, 3, 14)))
        taken.append((game.as_attempt(), game.state, game.timeline.actions))
        assert_same_game(KeptGame.restored(game.as_attempt()), game)
    for attempt, state, actions in taken:
        restored = KeptGame.restored(attempt)
        assert (restored.state, restored.timeline.actions) == (state, actions)
