"""The whole game in a real window, with real keys and drags."""

import json
import random
import subprocess
import sys
import time

import psutil
import pytest
from PIL import ImageChops

from cubegame import Game, MoveRefused, suggest
from cubegame.modes.lessons import LESSONS
from cubegame.rules.board import CUBE
from cubegame.rules.geometry import DIRECTIONS
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.toolkit.theme import THEMES
from tests.real_game import CAMERA, still_picture, wait_for_actions, wait_for_first_frame
from tests.waiting import wait_until
from tests.xserver import ROOT

KEYS = (
    {f"arrow_{way}": way for way in DIRECTIONS}
    | {f"shift+arrow_{way}": f"turn-{way}" for way in DIRECTIONS}
    | {"w": "up", "a": "left", "s": "down", "d": "right"}
    | {f"{n}": f"row{n}-left" for n in (1, 2, 3)}
    | {f"shift+{n + 3}": f"col{n}-up" for n in (1, 2, 3)}
)


def start(desktop, *arguments, **variables):
    game = desktop.launch("-m", "cubegame", "--size", "800x600", *arguments, **variables)
    wait_for_first_frame(game)
    return game


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def on(square):
    return CAMERA.project(CUBE.centres[square])


def test_200_fast_keys_end_in_the_right_state_and_picture(desktop, home):
    keys = [*random.Random(2).choices(list(KEYS), k=199), "shift+arrow_up"]
    model = Game(5)
    for key in keys:
        try:
            model.play(KEYS[key])
        except MoveRefused:
            continue
    game = start(desktop, "--seed", 5)
    game.keys(*keys, gap_ms=20)
    assert wait_for_actions(home, len(model.actions)) == model.actions
    game.keys("1")
    model.play("row1-left")
    after_the_rush = still_picture(game)
    assert (game.close(), game.errors) == (0, "")

    # A fresh start draws the position with no animation at all.
    difference = ImageChops.difference(after_the_rush, still_picture(start(desktop)))
    assert difference.convert("L").getextrema()[1] <= 2  # rounding in the label atlas
    shown = subprocess.check_output([sys.executable, "-m", "cubegame", "show", "--json"], cwd=ROOT)
    assert json.loads(shown)["tiles"] == model.tiles


def test_each_right_and_top_square_drags_its_layer_both_ways(desktop, home):
    game = start(desktop, "--seed", 5)
    expected = []
    for square in CUBE.face_squares["right"]:
        for way, dx in (("left", -70), ("right", 70)):
            x, y = on(square)
            game.drag((x, y), (x + dx / 2, y), (x + dx, y))
            expected.append(f"row{CUBE.row_of(square) + 1}-{way}")
    for square in CUBE.face_squares["top"]:
        for way, towards in (("down", 2), ("up", -2)):
            x, y, z = CUBE.centres[square]
            game.drag(on(square), CAMERA.project((x, y, z + towards)))
            expected.append(f"col{CUBE.column_of(square) + 1}-{way}")
    assert wait_for_actions(home, 36) == expected


def test_unclear_drags_make_no_move_and_one_that_ends_outside_makes_one(desktop, home):
    game = start(desktop, "--seed", 5)
    x, y = on(13)
    game.click(on(22))
    game.drag((x, y), (x, y + 80))
    game.drag((x, y), (x - 80, y), release=False)
    game.keys("escape")
    game.release()
    game.drag((x, y), (1000, y))
    game.drag((x, y), (x, y - 90), button=3)
    assert wait_for_actions(home, 2) == ["row2-right", "turn-up"]


def test_the_tutorial_plays_through_by_mouse_and_by_keyboard(desktop, home):
    drags = {
        "row2-left": (13, -70, 0),
        "row2-right": (40, 70, 0),
        "row3-left": (16, -70, 0),
        "col2-down": (4, -30, 40),
        **{way: (22, 70 * dx, -70 * dy) for way, (dx, dy, _) in DIRECTIONS.items()},
    }

    def by_mouse(action):
        square, dx, dy = drags[action.removeprefix("turn-")]
        x, y = (90, 530) if action.startswith("turn") else CAMERA.on_square(square)
        game.drag((x, y), (x + dx, y + dy))

    def by_keyboard(action):
        keys = {does: key for key, does in KEYS.items()}
        game.keys({**keys, "col2-down": "5", "row2-right": "shift+2"}[action])

    game = start(desktop)
    time.sleep(0.5)  # the welcome box ignores keys that were already on their way
    game.keys("enter")
    for round_number, perform in enumerate((by_mouse, by_keyboard), 1):
        for lesson in LESSONS:
            for task in lesson.tasks:
                perform(task.action.name)
            game.keys("enter")
        # Only a finished tutorial leads to Home, where Esc goes on to the saved game.
        game.keys("escape", "3")
        assert wait_for_actions(home, round_number) == ["row3-left"] * round_number
        game.keys("escape", *["shift+tab"] * 5, "enter", "enter")  # Learn, and its first entry


def test_the_coach_does_not_outlive_a_killed_window(desktop, home):
    game = start(desktop, "--seed", 5)
    game.keys("h", "h", "enter")
    assert wait_for_actions(home, 1) == suggest(Game(5).tiles)
    (worker,) = psutil.Process(game.process.pid).children()
    game.process.kill()
    wait_until(lambda: has_ended(worker), "the worker to end")


def test_a_killed_game_comes_back(desktop, home):
    game = start(desktop, "--seed", 5)
    game.keys("1", "4")
    wait_for_actions(home, 2)
    game.process.kill()
    game.process.wait()
    start(desktop).keys("2")
    assert wait_for_actions(home, 3) == ["row1-left", "col1-down", "row2-left"]


def test_the_window_size_is_remembered(desktop, home):
    game = start(desktop, "--seed", 5)
    game.resize(1000, 700)
    still_picture(game)
    game.keys("control+q")
    assert game.process.wait(8) == 0
    assert desktop.launch("-m", "cubegame").geometry()[2:] == (1000, 700)


def test_it_plays_without_opengl_or_a_sound_device(desktop_without_opengl, home, tmp_path):
    path = tmp_path / "board.toml"
    path.write_text("front = [[0, 0, 0], [128, 0, 128], [0, 0, 0]]")
    game = start(desktop_without_opengl, "--open", path, ALSOFT_DRIVERS="none")
    game.keys("a")
    assert wait_for_actions(home, 1) == ["left"]
    x, y, z = CUBE.centres[21]
    seen = still_picture(game).getpixel(tuple(map(round, CAMERA.project((x, y + 0.6, z)))))
    fill = tile_colours(256, THEMES["dark"])[0]
    assert max(abs(a - 255 * b) for a, b in zip(seen, fill, strict=False)) < 30
    assert (game.close(), game.errors) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_one_sentence_says_so():
    ended = subprocess.run(
        [sys.executable, "-m", "cubegame"], cwd=ROOT, capture_output=True, text=True
    )
    assert ended.returncode == 1
    assert len(ended.stderr.splitlines()) == 1
    assert "display" in ended.stderr


def test_a_short_run_of_the_monkey(desktop):
    command = [sys.executable, "-m", "tests.monkey", "800"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    # Where xclip is installed, it outlives a copied result and complains when the server ends.
    errors = [line for line in ended.stderr.splitlines() if not line.startswith("X connection to")]
    assert (ended.returncode, errors) == (0, [])
    assert "picture, model and store agree" in ended.stdout
