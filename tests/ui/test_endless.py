from cubegame.game.formats.game_file import read_game_text
from cubegame.modes.endless.rating import FIRST_RATING, Rated, par_for, ratings
from cubegame.modes.endless.task import rated_puzzles
from cubegame.ui.modes.endless.screen import EndlessScreen
from tests.ui.test_playing import double_click


def enter(player):
    player.click("Home", "puzzles", "Endless", "play")
    player.wait_for(lambda: isinstance(player.top, EndlessScreen))
    return player.top


def solve(player):
    for action in player.top.puzzle.solution:
        player.top.perform(action)
    player.wait(1)


def points(player):
    return [each.points for each in sorted(rated_puzzles(player.shell.library).values())]


def test_par_raises_the_rating_once_and_it_is_kept(launch):
    player = launch(seed=1)
    screen = enter(player)
    solve(player)
    assert "RATING 920 CHANGE +120" in player.text()
    player.click("Try again")
    solve(player)
    assert "RATING 920" in player.text() and "rated the first time" in player.text()
    solved = screen.puzzle
    player.click("Next")
    player.wait_for(lambda: screen.puzzle != solved)
    player = launch(seed=1)
    player.click("Home", "puzzles", "Endless")
    assert "RATING 920" in player.text()


def test_a_skip_and_a_hint_earn_nothing_even_after_a_restart(launch):
    player = launch(seed=1)
    screen = enter(player)
    skipped = screen.puzzle
    player.wait_for(lambda: player.shell.library.recall("endless_spares")[1:])
    assert player.control("skip").name == "Skip −120"
    double_click(player, "skip")
    player.wait_for(lambda: screen.puzzle != skipped)
    player.wait(1)
    assert "RATING 680" in player.text()
    player.press("h n")
    solve(player)
    assert points(player) == [0, 0]


def test_sharing_warns_and_a_copy_on_any_other_board_counts_as_a_hint(launch):
    player = launch(seed=1)
    screen = enter(player)
    player.click("share")
    assert "worth ±0, not +120" in player.text() and screen.session.worth == 1
    player.click("Share now", "copy", "done")
    copy = read_game_text(player.clipboard[-1])
    assert (screen.session.worth, copy.solution) == (0.5, ())
    player.shell.go.editor(copy)
    player.wait(0.1)
    assert "counts as a hint there" in player.text()
    player.shell.go.play()
    enter(player)
    solve(player)
    assert points(player) == [0]


def test_a_half_played_puzzle_of_the_run_comes_back(launch):
    player = launch(seed=1)
    screen = enter(player)
    for action in screen.puzzle.solution[:-1]:
        screen.perform(action)
    assert enter(launch(seed=1)).session.state == screen.session.state


def test_the_puzzles_follow_the_player_up_and_down():
    def par_after(points):
        results = []
        for number in range(40):
            par = par_for(ratings(results)[-1], range(2, 9))
            results.append(Rated(number, "2026-03-14", par, points(par)))
        return par

    assert par_for(FIRST_RATING, range(2, 9)) == par_after(lambda par: 0) == 2
    assert par_after(lambda par: 1) == 8
    assert par_after(lambda par: par <= 5) in (5, 6)
