"""The game in a real window, read and worked from outside over AT-SPI."""

import re
import subprocess
import tempfile
import time
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import product

import pytest

from cubegame.game.formats.game_file import GameFile
from cubegame.modes.challenge_text import message_for
from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, steps_of
from cubegame.rules.words import action_label
from cubegame.ui.parts.frames.dialog import IN_FLIGHT_SECONDS
from tests import atspi
from tests.boards import position
from tests.challenges import GAME
from tests.player import Player
from tests.real_game import wait_for_actions, wait_for_first_frame
from tests.reviews import PAIR, played
from tests.waiting import wait_until

FACES = "Top", "Right", "Front", "Bottom", "Left", "Back"
# What to press, and the name of the screen that it leads to. A dash chooses a past game.
WALK = """
    New game: Choose a board | Cancel: Cube 2048 | Home: Home | Settings: Settings
    Language: Settings | Keys: Settings | Back: Home
    Learn: Learn | How to play: How to play | Back: Learn | Your mistakes: Practise your mistakes
    Start: Practice | Back: Practise your mistakes | Not now: Learn
    Tutorial: Tutorial | Leave: Home
    Review: Review | Try the turning point: Review | Back: Review | Done: Home
    Progress: Progress | Export & import: Progress | Past games: Progress | - | Watch: Replay
    Back: Progress | Back: Home | Survival: Survival | Back: Home
    Calendar: Daily scramble | Play today’s cube: Daily scramble | Back: Daily scramble | Back: Home
    Share: Share | Done: Home | Open a code or file: Open a code or file
    Paste: Can you beat this? | Play: Challenge | Give up: End this try? | End it: Challenge
    Review: Review | Your friend’s moves: Your friend’s moves | Back: Review | Done: Challenge
    Back: Home
    Puzzles: Puzzles | Endless: Puzzles | Play: Endless | Back: Puzzles | My puzzles: Puzzles
    New puzzle: Editor | Board and goal: Board and goal | Done: Editor | Back: Puzzles | Back: Home
    Learn: Learn | Autoplay: Autoplay | Watch: Autoplay | Stop: Autoplay stopped
"""
A_DATE = r".* \d{4}, .*"


@pytest.fixture
def reader(desktop):
    if not atspi.is_installed():
        pytest.skip(f"needs {atspi.NEEDS}")
    with atspi.private_reader(desktop) as reader:
        yield reader


def start(desktop, bus, *arguments):
    options = "--size", "800x600", *arguments
    return desktop.launch("-m", "cubegame", *options, DBUS_SESSION_BUS_ADDRESS=bus)


def read_position(reader):
    """The tiles and the goal, from nothing but the tree."""
    cells = [node["name"] for node in atspi.walk(reader.find("table")) if "cell" in node["role"]]
    lines = [node["name"] for node in reader.nodes()]
    faces = {"Front": cells}
    for face in set(FACES) - {"Front"}:
        line = next(line for line in lines if line.startswith(f"{face} face"))
        rows = dict(re.findall(r"Row (\d): ([^.]+)", line))
        faces[face] = [tile for n in "123" for tile in rows.get(n, "0, 0, 0").split(", ")]
    tiles = [int(tile) if tile.isdigit() else 0 for face in FACES for tile in faces[face]]
    edge_merges = any("edge merges on" in line for line in lines)
    state = starting_state(0, edge_merges, tiles)._replace(new_tiles=False)
    return state, int(re.search(r"Goal: (\d+)", " ".join(lines))[1])


def way_in_two(state, goal):
    for actions in product(CUBE.moves + CUBE.turns, repeat=2):
        with suppress(MoveRefused):
            if list(steps_of(state, actions))[-1].highest_merge == goal:
                return actions
    raise AssertionError(f"no way to {goal} from {state.tiles}")


def test_a_newcomer_solves_a_puzzle_from_what_the_reader_gets(desktop, reader):
    reader.ask("switch", True)
    game = start(desktop, reader.address)
    wait_until(lambda: any("three minutes" in words for words in reader.ask("heard")))
    reader.find("dialog", "Welcome to Cube 2048")
    game.keys("escape")
    for name in "Home", "Puzzles":
        reader.press(name)
    reader.find("heading", "Chain")
    game.keys("page_down")
    reader.press("Special delivery")
    assert reader.find("table", state="focused")["name"] == "Front face"
    assert reader.find("push button", "Undo")["description"] == "unavailable"

    assert reader.hear(lambda: game.keys("r")) == "Row 1 is empty."
    assert reader.hear(lambda: game.keys("arrow_left")).startswith("Nothing moves that way.")
    way = way_in_two(*read_position(reader))
    heard = [reader.hear(partial(reader.press, action_label(action))) for action in way]
    assert [action.kind for action in way] == ["twist", "slide"]
    assert re.match(r"Merged 16 at row \d, column \d. Solved at par.", heard[-1])
    reader.find("push button", "Next", "focused")
    assert (game.close(), game.errors) == (0, "")


def save_a_mistake(home):
    """A game with one in it, which was reviewed so long ago that it is due for practice."""
    game = GameFile(played(position(PAIR), "col1-up"), set_up=True)
    player = Player(home, today=date(2020, 1, 1), opened=game)
    player.click("Home", "Review")
    player.wait_for(lambda: player.top.quiz)
    player.quit()


def has_one_focus(nodes):
    return sum("focused" in node["states"] for node in nodes) == 1


def test_a_reader_that_starts_late_visits_every_screen(desktop, reader, home):
    save_a_mistake(home)
    game = start(desktop, reader.address)
    wait_for_first_frame(game)
    assert reader.nodes() == []
    reader.ask("switch", True)
    screen = reader.find("panel", "Cube 2048")
    copy = ["xclip", "-selection", "clipboard"]
    message = message_for(GAME).encode()
    subprocess.run(copy, input=message, env=desktop.environment(), check=True)
    for stop in re.split(r" \| |\n +", WALK.strip()):
        if stop == "-":
            reader.press(A_DATE, on=screen)
            continue
        button, name = stop.split(": ")
        if screen["role"] == "dialog" and screen["name"] in ("End this try?", "Autoplay"):
            time.sleep(IN_FLIGHT_SECONDS)
        reader.press(re.escape(button), on=screen)
        screen = reader.screen_after(screen)
        assert screen["name"] == name, stop
        assert all(node["name"] or node["role"] == "table row" for node in atspi.walk(screen)), stop
        if not has_one_focus(atspi.walk(screen)):  # it may have moved while the nodes were read
            wait_until(lambda: has_one_focus(reader.nodes()[1:]), f"one focus after {stop}")
    assert (game.close(), game.errors) == (0, "")


def test_a_reader_moves_the_focus_sets_a_slider_and_may_come_and_go(desktop, reader, home):
    reader.ask("switch", True)
    game = start(desktop, reader.address, "--seed", 7)
    for name in "Home", "Settings":
        reader.press(name)
    volume = reader.find("slider", "Volume")["number"]
    reader.ask("set_value", volume, 30.0)
    reader.ask("focus", volume)
    reader.find("slider", "Volume", "focused")
    game.keys("arrow_right")
    wait_until(lambda: reader.ask("value", volume) == 40)

    left, top, width, height = reader.ask("place", reader.find("push button", "Back")["number"])
    game.xdotool("mousemove", left + width // 2, top + height // 2, "click", 1)
    reader.press("Open a code or file")
    field = reader.find("entry", state="focused")["number"]
    game.keys("2", "space", "4")
    wait_until(lambda: reader.ask("text", field) == "2 4")

    reader.ask("switch", False)
    wait_until(lambda: reader.nodes() == [])
    game.keys("escape", "escape")
    reader.ask("switch", True)
    reader.find("table", "Front face", "focused")
    reader.end()
    game.keys("arrow_left")
    assert wait_for_actions(home, 1) == ["left"]
    assert game.close() == 0


def test_the_game_runs_on_a_bus_that_has_no_accessibility(desktop, reader, home, tmp_path):
    rules = '<policy context="default"><allow own="*"/><allow send_destination="*"/>'
    rules += '<allow receive_sender="*"/></policy>'
    listen = f"<listen>unix:tmpdir={tempfile.gettempdir()}</listen>"
    (tmp_path / "bus.conf").write_text(f"<busconfig>{listen}{rules}</busconfig>")
    command = ["dbus-daemon", "--print-address", "--config-file", tmp_path / "bus.conf"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            game = start(desktop, bus.stdout.readline().strip(), "--seed", 7)
            game.keys("arrow_left")
            assert wait_for_actions(home, 1) == ["left"]
            assert (game.close(), game.errors) == (0, "")
        finally:
            bus.terminate()


def test_without_accesskit_the_keyboard_still_plays(desktop, home):
    script = "import sys, cubegame.cli; sys.modules['accesskit'] = None; exit(cubegame.cli.main())"
    game = desktop.launch("-c", script, "--size", "800x600", "--seed", 7)
    wait_for_first_frame(game)
    game.keys("arrow_left")
    assert wait_for_actions(home, 1) == ["left"]
    assert (game.close(), game.errors) == (0, "")
