from cubegame.game.formats.game_file import GameFile, read_game_file
from cubegame.rules.board import BOARDS
from cubegame.ui.screens.boards.replay import ReplayScreen
from cubegame.ui.toolkit.events import PointerDown, PointerUp
from tests.boards import MAIN, board, random_timeline
from tests.player import set_up
from tests.storage.games import locked


def with_a_past_game(launch):
    player = launch(seed=1)
    player.press("1 shift+up 4 left up right 2")
    state = player.state
    player = launch(seed=2)
    player.press("escape")
    player.click("Progress", "Past games")
    player.click("row0")
    return player, state


def test_undo_and_redo_survive_a_restart(launch):
    player = launch(seed=1)
    player.press("1")
    before = player.state
    player.press("4")
    after = player.state
    player.press("control+z shift+left")
    player = launch()
    player.press("control+shift+z")
    assert player.state == after
    player.press("control+z")
    shown = {tile.square: tile.value for tile in player.wait(1).board.tiles}
    assert shown == {square: value for square, value in enumerate(before.tiles) if value}


def test_a_past_game_can_be_resumed(launch):
    player, state = with_a_past_game(launch)
    player.click("Resume")
    assert (player.state, player.top) == (state, player.play)
    assert launch().state == state


def test_the_player_is_told_where_the_game_that_made_way_has_gone(launch):
    launch(seed=1).press("1")
    player = launch(seed=2)
    player.press("1 escape")
    player.click("Progress", "Past games")
    player.click("row1")
    player.click("Resume")
    assert "under Past games" in player.text()


def test_a_past_game_is_watched_while_the_store_is_locked(launch, home):
    launch(seed=1).press("1")
    player = launch(seed=2)
    player.shell.library.flush()
    with locked(home):
        player.click("Home", "Progress", "Past games", "row0", "Watch")
        assert isinstance(player.top, ReplayScreen)


def test_a_lost_game_is_not_being_played(launch):
    player = launch(seed=1, board=BOARDS["flat4"])
    player.press("left up")
    player.click("Home", "Progress", "Past games")
    assert "playing now" in player.text()
    player.shell.go.play()
    while not player.state.over:
        player.press("left up right down", pause=0)
    player.click("Home", "Progress", "Past games")
    assert "finished" in player.text() and "playing now" not in player.text()


def test_a_double_click_cannot_answer_a_question(launch):
    player, _ = with_a_past_game(launch)
    for _ in range(2):
        at = player.control("Delete").rect.centre
        player.send(PointerDown(*at), PointerUp(*at))
        player.wait(0.15)
    assert "Delete this game?" in player.text()


def test_a_past_game_can_be_exported(launch, home):
    player, state = with_a_past_game(launch)
    player.click("Share", "Save file")
    (path,) = home.glob("cube2048-*.toml")
    assert read_game_file(path).timeline.state == state
    assert "Saved as" in player.text()


def test_deleting_asks_first_and_keeps_best(launch):
    player, state = with_a_past_game(launch)
    player.click("Delete")
    player.press("enter")
    assert not player.shell.library.scorecards()[0].deleted
    player.click("Delete", "Delete")
    assert player.top.cards == []
    assert launch().shell.library.best(MAIN) == state.score > 0


def test_a_replay_plays_steps_seeks_and_branches(launch):
    player, state = with_a_past_game(launch)
    player.click("Watch")
    replay = player.top
    for _ in range(10):
        player.wait(0.5)
    assert (replay.state, replay.playing) == (state, False)
    player.press("home right right right left")
    assert replay.state.moves == 2
    player.click("scrubber")
    assert replay.state.moves == round(state.moves / 2)
    player.press("enter")
    assert (player.state, player.play.session.game.card.helped) == (replay.state, True)
    assert state.moves in [record.moves for record in player.shell.library.scorecards()]


def test_replaying_a_file_leaves_the_saved_game_alone(launch):
    launch(seed=1).press("1")
    player = launch(opened=GameFile(random_timeline(1, 40), set_up=False), replay=True)
    assert isinstance(player.top, ReplayScreen)
    player.press("end escape")
    assert player.actions == ["row1-left"]


def test_set_up_boards_and_other_peoples_moves_never_count_for_best(launch):
    launch(opened=set_up(board([64, 64]))).press("left")
    player = launch(opened=GameFile(random_timeline(1, 80), set_up=False))
    player.press("1")
    assert player.state.score > 0
    assert player.shell.library.best(MAIN) == 0
