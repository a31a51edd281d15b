"""Par in the long game: beside the next goal, at a milestone, and under Records."""

import json

import pytest

from cubegame.cli import main
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.rules.state import starting_state
from cubegame.ui.parts.awards import StarredTile
from tests.boards import board


def near_256(player, moves):
    """Puts a game that counts on the board, one slide to the left from 256."""
    start = starting_state(1, tiles=board([128, 128, 2]))._replace(moves=moves)
    player.shell.free_play.switch_to(KeptGame(Timeline(start), "fresh"))
    player.wait(1)


def test_tiles_that_add_up_to_the_next_goal_stand_out_until_it_is_made(launch):
    player = launch(seed=1)
    assert "Pieces" not in player.text() and "Next goal Par" not in player.text()
    near_256(player, 100)
    assert "Next goal Par 141" in player.text()
    assert "Pieces 128 128 These tiles add up to 256." in player.text()
    assert all((tile.scale < 1) == (tile.value < 128) for tile in player.wait(1).board.tiles)
    player.press("left")
    assert "Next goal Par 267" in player.text() and "Pieces" not in player.text()
    assert all(tile.scale == 1 for tile in player.wait(5).board.tiles)


@pytest.mark.parametrize(
    ("moves", "words", "award", "stars"),
    [
        (141, "Par is 141, so you earn a star!", StarredTile(256), [256]),
        (142, "Par is 141.", 256, []),
    ],
)
def test_a_milestone_within_par_earns_a_star(launch, capsys, moves, words, award, stars):
    player = launch(seed=1)
    near_256(player, moves - 1)
    player.press("left")
    assert words in player.text() and player.play.cards()[0].award == award
    player.click("Home", "Progress")
    assert f"256 {moves} 141" in player.text()
    player.shell.library.flush()
    main(["records", "--json"])
    (row,) = json.loads(capsys.readouterr().out)["boards"]
    assert (row["par"], row["stars"]) == ({"256": 141}, stars)
