"""Boards and games that many tests start from."""

import random
from contextlib import suppress

from cubegame.game.timeline import Timeline
from cubegame.rules.actions import MOVES, TURNS
from cubegame.rules.geometry import SQUARES, neighbour_pairs
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused


def board(front=(), squares=None):
    tiles = [0] * 54
    tiles[18 : 18 + len(front)] = front
    for square, value in (squares or {}).items():
        tiles[square] = value
    return tiles


def full_board_without_pairs():
    """No two neighbours are equal; the values run from 8 to 128, so no new tile matches."""
    tiles = [0] * 54
    for square in SQUARES:
        taken = {tiles[a + b - square] for a, b in neighbour_pairs(True) if square in (a, b)}
        tiles[square] = next(value for value in (8, 16, 32, 64, 128) if value not in taken)
    return tiles


def random_board(rng, empty=0.3, values=(2, 4, 8, 16)):
    return [0 if rng.random() < empty else rng.choice(values) for _ in SQUARES]


def random_timeline(seed, actions):
    rng = random.Random(seed)
    timeline = Timeline(starting_state(seed))
    for _ in range(actions):
        with suppress(MoveRefused):
            timeline.play(rng.choice((*MOVES[:4] * 6, *MOVES, *tuple(TURNS) * 3)))
    return timeline
