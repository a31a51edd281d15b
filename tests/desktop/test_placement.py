"""Where the window opens, and how it ends when its display does."""

import time

import pytest

from cubegame.desktop.placement import Area, WindowPlace, fitted
from tests.real_game import saved_actions, still_picture, wait_for_actions, wait_for_first_frame
from tests.waiting import wait_until
from tests.xserver import SCREEN

MOVES = 560, 126, 660, 176
LAPTOP, BESIDE = Area(0, 0, 1366, 768), Area(-1920, -100, 1920, 1080)


@pytest.mark.parametrize(
    ("wanted", "monitors", "zoom", "area"),
    [
        (WindowPlace(), [Area(0, 0, 3840, 2160)], 2, (640, 280, 2560, 1600)),
        (WindowPlace(), [LAPTOP, BESIDE], 1, (43, 48, 1280, 672)),
        (WindowPlace((2560, 1600)), [LAPTOP], 1, (34, 48, 1297, 672)),
        (WindowPlace((900, 700), (-1500, 0)), [LAPTOP, BESIDE], 1, (-1500, 0, 900, 700)),
        (WindowPlace((900, 700), (-600, 0)), [LAPTOP, BESIDE], 1, (-900, 0, 900, 700)),  # on both
        (WindowPlace((900, 700), (-1500, 0)), [LAPTOP], 1, (233, 34, 900, 700)),  # unplugged
        (WindowPlace((900, 700), (10, -50)), [LAPTOP], 1, (10, 20, 900, 700)),
        (WindowPlace(), [Area(0, 0, 640, 480)], 1, (0, 20, 800, 600)),
    ],
)
def test_the_window_is_wholly_on_one_monitor(wanted, monitors, zoom, area):
    assert fitted(wanted, monitors, zoom) == area


def start(desktop, *arguments):
    game = desktop.launch("-m", "cubegame", "--seed", 5, *arguments)
    wait_for_first_frame(game)
    return game


def come_to_rest(game):
    time.sleep(0.9)
    return game.geometry()


def settles_at(game, place):
    wait_until(lambda: come_to_rest(game) == place, f"the window to be at {place}")


def test_it_reopens_where_it_was_maximised_or_not_and_returns_from_full_screen(desktop):
    game = start(desktop)
    game.resize(900, 700)
    game.xdotool("windowmove", game.window, 130, 210)
    wait_until(lambda: game.geometry()[2:] == (900, 700) and game.geometry()[0] < 140)
    place = come_to_rest(game)
    assert game.close() == 0

    game = start(desktop)
    settles_at(game, place)
    game.keys("f11")
    wait_until(lambda: game.geometry()[2:] == SCREEN)
    game.keys("f11")
    settles_at(game, place)
    desktop.run("wmctrl", "-i", "-r", game.window, "-b", "add,maximized_vert,maximized_horz")
    wait_until(lambda: game.geometry()[2] == SCREEN[0])
    maximised = come_to_rest(game)
    assert game.close() == 0

    game = start(desktop)
    settles_at(game, maximised)
    game.keys("f11")
    wait_until(lambda: game.geometry()[2:] == SCREEN)
    game.keys("f11")
    settles_at(game, maximised)
    desktop.run("wmctrl", "-i", "-r", game.window, "-b", "remove,maximized_vert,maximized_horz")
    settles_at(game, place)


def test_a_huge_window_opens_on_one_of_two_monitors(desktop, home):
    desktop.run("xrandr", "--setmonitor", "*main", "1000/300x768/200+920+0", "screen")
    desktop.run("xrandr", "--setmonitor", "other", "920/300x1200/200+0+0", "none")
    home.mkdir()
    (home / "settings.toml").write_text("window_size = [2560, 1600]")
    left, top, width, height = come_to_rest(start(desktop))
    assert left >= 920 and top > 0 and left + width <= 1920 and top + height <= 768


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_every_move_is_saved_when_the_display_goes_away(desktop, home, how):
    game = start(desktop, "--size", "800x600")
    game.keys("1")
    wait_for_actions(home, 1)
    before = still_picture(game).crop(MOVES)
    with game.frozen():  # so that one frame takes them all, and the count of moves shows it
        game.keys(*"23456", gap_ms=0)
    wait_until(lambda: game.screenshot().crop(MOVES) != before)
    getattr(desktop.server, how)()
    assert (game.process.wait(10), game.errors) == (0, "")
    assert len(saved_actions(home)) == 6
