"""What the open window does with the arguments of a second launch."""

import pytest

from cubegame.game.formats.file_contents import file_for
from cubegame.game.formats.game_file import GameFile
from cubegame.modes.launch import Launch
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.ui.screens.boards.replay import ReplayScreen
from tests.boards import random_timeline
from tests.challenges import GAME
from tests.storage.games import game_in

FILE = GameFile(random_timeline(5, 12), set_up=False)


@pytest.fixture
def player(launch):
    """With a move in the saved game, and one in the scramble that is on screen."""
    player = launch(seed=1)
    player.press("1")
    player.click("Home", "daily")
    player.press("2")
    return player


def hand_over(player, **arguments):
    player.shell.go.hand_over(Launch(**arguments))
    player.wait(1)


def test_a_seed_begins_that_game_and_all_else_is_kept(player, launch):
    former = player.play.session.game
    hand_over(player, seed=9, board=BOARDS["flat4"])
    assert (player.top, player.state) == (player.play, starting_state(9, board=BOARDS["flat4"]))
    player.press("left up")
    player = launch()
    assert (player.top, player.state.seed) == (player.play, 9)
    assert game_in(player.shell.library, former.card.id).state == former.state
    player.click("Home", "daily")
    assert player.top.session.state.moves == 1


def test_a_board_goes_to_its_game_in_progress(player):
    cube = player.state
    hand_over(player, board=BOARDS["cube2"])
    assert (player.top, player.state.board.name) == (player.play, "cube2")
    hand_over(player, board=cube.board)
    assert player.state == player.play.view.state == cube


def test_a_game_is_played_on_and_the_former_waits_in_past_games(player):
    former = player.play.session.game.card.id
    hand_over(player, opened=FILE)
    assert (player.top, player.state) == (player.play, FILE.timeline.state)
    player.click("Home", "Progress", "Past games")
    assert former in [card.id for card in player.top.cards]


def test_a_replay_leaves_the_saved_game_alone(player):
    hand_over(player, opened=FILE, replay=True)
    assert isinstance(player.top, ReplayScreen)
    player.press("end")
    assert player.top.state.moves == FILE.timeline.state.moves > 0
    player.press("escape")
    assert (player.top, player.actions) == (player.play, ["row1-left"])


def test_a_puzzle_and_a_challenge_open_on_their_own_screens(player):
    puzzle = all_puzzles()[0]
    hand_over(player, opened=puzzle.as_file())
    assert player.top.session.state.tiles == puzzle.start.tiles
    hand_over(player, opened=file_for(GAME), replay=True)
    assert "Play it first" in player.text()
    hand_over(player, opened=file_for(GAME))
    assert (player.top.rival, player.actions) == (GAME, ["row1-left"])
