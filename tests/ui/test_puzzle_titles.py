"""A puzzle that arrives as a code: the game's own title is translated, a player's is not."""

from dataclasses import replace

import pytest

from cubegame.coach.puzzle_maker import make_puzzle
from cubegame.game.formats.share_code import code_for
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.board import CUBE
from cubegame.wording import tr
from tests.challenges import CODES, PUZZLE
from tests.ui.test_challenges import paste


@pytest.fixture
def player(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text('language = "de"')
    return launch(seed=1)


@pytest.mark.parametrize(
    "make", [lambda: all_puzzles()[0].as_file(), lambda: make_puzzle(CUBE, 2, seed=5)]
)
def test_the_games_own_title_is_translated_wherever_it_shows(player, make):
    file = make()
    paste(player, code_for(file))
    for route in [], ["play"], ["back", "Home", "puzzles", "My puzzles"]:
        player.click(*route)
        assert tr(file.title) in player.text() and file.title not in player.text()


def test_so_is_that_of_a_challenge(player):
    paste(player, CODES[2])
    assert tr(PUZZLE.contest.title) in player.text() and PUZZLE.contest.title not in player.text()


@pytest.mark.parametrize("title", ["Two at a time", "With a twist", "Give up"])
def test_a_players_title_stays_as_typed(player, title):
    paste(player, code_for(replace(all_puzzles()[0].as_file(), title=title)))
    assert title in player.text()
    player.click("play")
    assert title in player.text()
