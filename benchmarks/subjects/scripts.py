"""The real App, driven from inside, for what takes too many events to send through X.

Arguments: WIDTH HEIGHT and the name of a script. Events enter where the window's would.
"""

import json
import random
import sys
import time
from collections.abc import Callable

import psutil

from benchmarks.games import CHORDS, legal_actions
from benchmarks.subjects.openings import openings
from cubegame.app import App
from cubegame.modes.launch import Launch
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE
from cubegame.ui.screens.boards.play import PlayScreen
from cubegame.ui.screens.boards.replay import ReplayScreen
from cubegame.ui.toolkit.events import KeyPress, PointerDown, PointerLeft, PointerUp

MOVES, BOXES = 20_000, 200
_MOVES_A_FRAME = 16  # a frame for every move would take five minutes
_BOX_BUTTONS = ("progress", "puzzles", "learn", "settings")
_SEEKS = 80


def press(app: App, action: Action) -> None:
    *shift, key = CHORDS[action].split("+")
    app.shell.handle(KeyPress(key, key, shift=bool(shift)))


def click(app: App, control: str, across: float = 0.5) -> None:
    rect = next(each.rect for each in app.shell.controls() if each.id == control)
    x, y = rect.x + across * rect.width, rect.centre[1]
    for event in (PointerDown(x, y), PointerUp(x, y), PointerLeft()):
        app.shell.handle(event)


def marathon(app: App, play: PlayScreen) -> list[int]:
    """Resident bytes after each tenth of 20,000 moves and 200 boxes."""
    chance, process = random.Random(1), psutil.Process()
    resident = []
    for move in range(1, MOVES + 1):
        if play.session.game.state.over:
            app.frame()
            app.shell.free_play.new_game(CUBE)
        app.shell.go.play()
        for action in legal_actions(play.session.game.state, chance):
            press(app, action)
        if move % _MOVES_A_FRAME == 0:
            app.frame()
        boxes, rest = divmod(move, MOVES // BOXES)
        if not rest:
            app.shell.close_above(play)
            click(app, "home")
            click(app, _BOX_BUTTONS[boxes % len(_BOX_BUTTONS)])
            assert app.frame() and len(app.shell.screens) == 3
        if move % (MOVES // 10) == 0:
            resident.append(process.memory_info().rss)
    return resident


def move_cost(app: App, play: PlayScreen) -> float:
    """Processor seconds for a move, with all threads counted and a save to disk after each."""
    twists, before = list(CUBE.twists) * 40, play.session.game.state.moves
    app.shell.library.flush()
    began = time.process_time()
    for twist in twists:
        press(app, twist)
        app.shell.library._writer.flush()  # the save alone, as in play
    spent = time.process_time() - began
    assert play.session.game.state.moves == before + len(twists) and not app.shell.library.failing
    return spent / len(twists)


def seeks(app: App, play: PlayScreen) -> list[float]:
    """Seconds from each click on the replay's scrubber to the end of the frame that shows it."""
    app.shell.open(replay := ReplayScreen(app.shell, play.session.game))
    app.frame()
    chance, seconds = random.Random(1), []
    for across in (0.999, 0.001, *(chance.random() for _ in range(_SEEKS))):
        before, began = replay.position, time.monotonic()
        click(app, "scrubber", across)
        assert app.frame() and replay.position != before
        seconds.append(time.monotonic() - began)
    return seconds


_SCRIPTS: dict[str, Callable[[App, PlayScreen], object]] = {
    "marathon": marathon,
    "move_cost": move_cost,
    "openings": openings,
    "seeks": seeks,
}


def main(width: str, height: str, script: str) -> None:
    with App(Launch(), (int(width), int(height))) as app:
        play = app.shell.screens[0]
        app.shell.close_above(play)
        app.frame()
        app._after_first_frame()
        print(json.dumps(_SCRIPTS[script](app, play)))


if __name__ == "__main__":
    main(*sys.argv[1:])
