"""Looking at a game that runs in a real 800×600 window: its store and its picture."""

import time

from cubegame.render.fonts import text_width
from cubegame.rules.board import CUBE
from cubegame.storage.reading import read_saved_game
from cubegame.ui.board.camera import camera_for
from cubegame.ui.parts.playing.arrangement import arranged
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Drawing, Node
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.theme import THEMES
from tests.boards import names
from tests.waiting import wait_until


def _cubes_area(size):
    areas = []
    board = Drawing(lambda canvas, area: areas.append(area))
    tree = arranged(size, Node(), board, Node(), None, Node())
    tree.place(Canvas(THEMES["dark"], *size, 0, text_width), Rect(0, 0, *size))
    return areas[0]


CAMERA = camera_for(CUBE, _cubes_area((800, 600)), wings=True)


def saved_actions(home):
    saved = read_saved_game(home)
    return names(saved[0].timeline.actions) if saved else []


def wait_for_actions(home, count):
    wait_until(lambda: len(saved_actions(home)) >= count, f"{count} saved actions")
    return saved_actions(home)


def wait_for_first_frame(game):
    wait_until(lambda: len(game.screenshot().getcolors(2**20)) > 100, "the first frame")


def still_picture(game):
    """Without the bottom line, whose remarks go by the clock."""

    def settled():
        first = game.screenshot()
        time.sleep(0.3)
        return first == game.screenshot() and first.crop((0, 0, 800, 546))

    return wait_until(settled, "the picture to come to rest")
