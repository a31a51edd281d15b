"""What the play screen tells, and that it covers nothing."""

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.session import News
from cubegame.game.timeline import Timeline
from cubegame.languages import switch_language
from cubegame.render.fonts import can_draw
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import TextLine
from tests.boards import board
from tests.ui.test_layouts import SIZES, extent, overlap
from tests.ui.test_moments import counting_game


def test_a_milestone_tells_the_pace_here_and_on_home_until_it_is_undone(launch):
    player = launch(seed=1)
    counting_game(player, board([128, 128]))
    player.press("3 3 left")
    assert "3 moves Par is 141, so you earn a star! That is the pace to beat" in player.text()
    counting_game(player, board([128, 128]))
    player.press("left")
    assert "256 in 1 move Par is 141, so you earn a star! 2 moves ahead" in player.text()
    player.press("escape")
    assert "2 moves ahead of your best at 256" in player.text()
    player.press("escape")
    player.send(PointerMove(*player.control("undo").rect.centre))
    assert "After an undo or a hint" in player.text()
    player.press("control+z")
    assert "sets no more records" in player.text() and "ahead" not in player.text()
    player.click("Home")
    assert "ahead" not in player.text()


@pytest.mark.parametrize("name", ["cube3", "flat4"])
def test_no_refusal_or_notice_covers_the_board(launch, name):
    player = launch(seed=1, board=BOARDS[name])
    player.shell.messages.notices.append("NOTICE " * 20)
    for player.size in SIZES:
        player.shell.refuse("REFUSAL " * 9)
        shapes = player.wait(0.1).shapes
        told = [s for s in shapes if isinstance(s, TextLine) and s.text[:6] in ("NOTICE", "REFUSA")]
        assert told and not any(overlap(extent(each), player.top.view.area) for each in told)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_card_moves_the_board(launch, size):
    player = launch(seed=1, size=size)
    view = player.play.view
    before = view.camera.area
    counting_game(player, board([1024, 1024]))
    player.shell.messages.notices.append("NOTICE " * 20)
    player.press("left")
    assert player.play.result() and view.camera.area == before


def test_the_news_and_the_win_follow_a_change_of_language(launch):
    player = launch(seed=1)
    for tile, english, german in (128, "in 1 move", "in 1 Zug"), (1024, "You win!", "Gewonnen!"):
        switch_language("en", can_draw)
        counting_game(player, board([tile, tile]))
        player.press("left")
        assert english in player.text()
        switch_language("de", can_draw)
        assert german in player.text() and english not in player.text()


def test_a_double_click_that_opens_a_box_presses_nothing_in_it(launch):
    player = launch(seed=1, size=SIZES[0])
    player.press("left escape")
    home, game = player.top, player.play.session
    for opener in ("new_game", "share", "learn", "puzzles", "flat4", "settings"):
        at, tops = player.control(opener).rect.centre, []
        for _ in range(2):
            player.send(PointerDown(*at), PointerUp(*at))
            player.wait(0.3)
            tops.append((player.top, player.top.focused, player.shell.settings))
        assert tops[0] == tops[1] and player.top is not home and player.play.session is game
        player.shell.close_above(home)
        player.wait(1)


def test_the_warning_about_help_stays_above_each_step_of_a_hint(launch):
    player = launch(seed=1)
    counting_game(player, board([128, 128]))
    player.press("h", pause=0)
    player.wait_for(lambda: player.play.hints.hint)
    player.play.tell(News.FIRST_HELP)  # afresh, however long the coach took
    for _ in range(2):
        text, hint = player.text(), player.play.hints.cards()[0]
        assert text.index("With help") < text.index(hint.title)
        player.press("h", pause=0)


def test_a_lost_game_offers_nothing_that_needs_a_move(launch):
    player = launch(seed=1)
    tiles = [128, 128, 8, 16, 32, 64, 128, 64, 8, 16, 32, 128, 32, 64, 128, 64]
    start = starting_state(1, tiles=[*tiles[:12], 0, *tiles[12:15]], board=BOARDS["flat4"])
    player.shell.go.play_on(KeptGame(Timeline(start), "fresh"))
    while not player.state.over:
        player.press("left up right down", pause=0)
    text = player.wait(4) and player.text()
    assert "YOUR PACE" in text and "N: new game" in text
    assert not any(words in text for words in ("Still to come", "pace to beat", ": slide"))
    player.press("escape")
    assert "See result" in player.text() and "Continue" not in player.text()
