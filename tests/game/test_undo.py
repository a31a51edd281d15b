from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from cubegame import Game, MoveRefused
from cubegame.game.timeline import CHUNK, Timeline
from cubegame.rules.board import CUBE
from tests.boards import act, board, random_timeline


def played(*actions, **arguments):
    game = Game(7, **arguments)
    for action in actions:
        game.play(action)
    return game


def test_undo_gives_back_the_cube_facing_as_it_did_before_the_move():
    game = played("row1-left", "turn-up", "col2-down", "turn-left", "turn-down")
    assert game.undo()
    assert game.tiles == played("row1-left", "turn-up").tiles
    assert game.moves == 1


def test_the_same_move_deals_the_same_tile():
    game = played("row1-left")
    tiles = game.tiles
    game.undo()
    game.play("row1-left")
    assert game.tiles == tiles


def test_looking_around_keeps_redo_and_a_move_discards_it():
    game = played("row1-left", "col1-up")
    tiles = game.tiles
    game.undo()
    game.play("turn-left")
    assert game.redo()
    assert game.tiles == tiles
    game.undo()
    game.play("turn-left")
    game.play("row2-left")
    assert not game.redo()
    assert game.actions == ["row1-left", "turn-left", "row2-left"]


def test_undo_and_redo_never_change_the_setting():
    game = played("left", "edge-merges-off", tiles=board([2], {38: 2}))
    game.undo()
    assert (game.edge_merges, game.score) == (False, 0)
    game.redo()
    assert (game.edge_merges, game.score) == (False, 4)


def test_there_is_nothing_to_undo_before_the_first_move():
    game = played("turn-left")
    assert not game.undo()
    assert not game.redo()
    assert game.actions == ["turn-left"]


def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward():
    timeline = random_timeline(5, 2 * CHUNK + 50)
    end = timeline.state
    while timeline.undo():
        pass
    assert timeline.state.moves == 0
    while timeline.redo():
        pass
    assert timeline.state == end


def test_any_move_can_be_found_again():
    timeline = random_timeline(6, 3 * CHUNK)
    for moves in range(1, timeline.state.moves + 1, 7):
        step = timeline.step_at(timeline.position_after(moves) - 1)
        assert step.action in CUBE.moves
        assert step.after.moves == moves


@given(st.lists(st.sampled_from((*CUBE.actions, *["undo"] * 8, *["redo"] * 4)), max_size=40))
def test_the_actions_and_the_recording_always_lead_to_the_present_position(commands):
    timeline = random_timeline(3, CHUNK + 12)
    for command in [*commands, act("turn-up")]:
        with suppress(MoveRefused):
            timeline.play(command) if command in CUBE.actions else getattr(timeline, command)()
    replayed = Timeline(timeline.start)
    for action in timeline.actions:
        replayed.play(action)
    assert replayed.state == timeline.state
    restored = Timeline.restored(timeline.recording())
    assert (restored.state, restored.can_redo) == (timeline.state, timeline.can_redo)
