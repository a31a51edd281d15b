"""Plays on a real window. Every few frames, compares the screen with the same picture drawn whole.

Prints, for each comparison, how many pixels differ.
"""

import os
import random

import numpy as np
from PIL import ImageGrab

from cubegame.app import App
from cubegame.modes.launch import Launch
from cubegame.ui.toolkit.events import KeyPress, PointerMove
from tests.boards import board
from tests.player import set_up

KEYS = [*"aww123456wasd", "escape", "escape"]


def screen():
    return np.array(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]), np.int16)


def events(chance):
    for key in KEYS * 2:
        yield KeyPress(key, key, shift=chance.random() < 0.3)
    for _ in range(8):
        yield PointerMove(chance.uniform(50, 750), chance.uniform(30, 570))


# Heavy merges, a new highest tile and the win, whose scenes reach far beyond their tiles.
START = set_up(board([256, 256, 0, 512, 0, 0, 1024], {38: 64, 12: 64, 4: 8}), seed=3)

with App(Launch(opened=START), (800, 600)) as app:
    shell, painter, window = app.shell, app._painter, app.window
    assert painter.patching
    chance, now = random.Random(1), shell.now
    for event in events(chance):
        shell.handle(event)
        for _ in range(chance.randint(3, 7)):
            now += chance.choice((0.02, 0.04, 0.15))
            window.events()
            shell.advance(now, window.size)
            painter.paint(picture := shell.picture(), "light")
        window.events()  # a round trip, after which the X server has the frame
        patched = screen()
        painter.patching = False
        painter.paint(picture, "light")
        painter.patching = True
        window.events()
        print((abs(screen() - patched) > 2).any(axis=2).sum())
