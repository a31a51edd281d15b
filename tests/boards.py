"""Boards and games that many tests start from."""

import random
from contextlib import suppress

from cubegame.game.keeping.scorecard import Category
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTION_NAMED
from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused

MAIN = Category(CUBE, edge_merges=True)


def board(front=(), squares=None):
    tiles = [0] * 54
    tiles[18 : 18 + len(front)] = front
    for square, value in (squares or {}).items():
        tiles[square] = value
    return tiles


def full_board_without_pairs():
    """No two neighbours are equal; the values run from 8 to 128, so no new tile matches."""
    tiles = [0] * 54
    for square in CUBE.squares:
        taken = {tiles[a + b - square] for a, b in CUBE.neighbour_pairs(True) if square in (a, b)}
        tiles[square] = next(value for value in (8, 16, 32, 64, 128) if value not in taken)
    return tiles


def random_board(rng, empty=0.3, values=(2, 4, 8, 16)):
    return [0 if rng.random() < empty else rng.choice(values) for _ in CUBE.squares]


def random_timeline(seed, actions, board=CUBE):
    rng = random.Random(seed)
    timeline = Timeline(starting_state(seed, board=board))
    for _ in range(actions):
        with suppress(MoveRefused):
            timeline.play(rng.choice((*board.slides * 6, *board.moves, *board.turns * 3)))
    return timeline


def act(name):
    return ACTION_NAMED[name]


def acts(text):
    return tuple(map(act, text.split()))


def names(actions):
    return [action.name for action in actions]


def position(tiles, edge_merges=True, board=CUBE, new_tiles=True):
    return starting_state(0, edge_merges, tiles, new_tiles, board)
