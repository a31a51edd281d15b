"""Pocket's rules and the network's value again, one board at a time and compiled, for self-play.

A board is never turned here: a move names the face that gets the new tile.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket import features
from cubegame.coach.search.pocket.features import (
    CORNER_AT,
    CORNER_CLASSES,
    FACE_CLASSES,
    FRONT_AT,
    QUAD_AT,
    RANKS,
    STAGE_AT,
    TALLIES,
    TALLY_AT,
)
from cubegame.coach.search.pocket.options import BEHIND, POCKET, SLIDE_COUNT, SOURCES, WALLS
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from training.compiling import compiled, lean

Board = NDArray[np.uint8]  # square -> rank
Weights = NDArray[np.float32]

unsigned = np.uint64  # as an index, it spares the check for a negative one

SQUARES, OPTION_COUNT = SOURCES.shape
FACE = features.FACES.shape[1]  # squares
QUADS, CORNERS = features.QUADS.astype(np.uint8), features.CORNERS.astype(np.uint8)
TALLY_COUNT = len(TALLY_AT)
ENTRY_COUNT = TALLY_COUNT + len(QUADS) + len(CORNERS) + 1
BARRED = -1e9  # the value of a move that the rules refuse

# [slide, line] -> the square at the wall, and the one behind it.
LINES = SOURCES[np.array([WALLS, BEHIND]), np.arange(SLIDE_COUNT)].T.astype(np.uint8)


def _twists() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The six twists that differ by more than a turn, and the four faces that each one mixes."""
    found = {}
    whole = [frozenset(face) for face in POCKET.face_squares.values()]
    for sources in SOURCES.T[SLIDE_COUNT:]:
        faces = [frozenset(face) for face in sources[features.FACES].tolist()]
        found[frozenset(faces)] = sources, [n for n, face in enumerate(faces) if face not in whole]
    twists, mixed = zip(*found.values(), strict=True)
    return np.array(twists, np.uint8), np.array(mixed, np.uint8)


TWISTS, MIXED = _twists()


class Scratch(NamedTuple):
    """Room for the compiled functions to work in."""

    board: Board
    counts: NDArray[np.uint8]  # by rank
    entries: NDArray[np.int32]
    values: NDArray[np.float32]  # by option


def scratch() -> Scratch:
    return Scratch(
        np.zeros(SQUARES, np.uint8),
        np.zeros(RANKS, np.uint8),
        np.zeros(ENTRY_COUNT, np.int32),
        np.zeros(OPTION_COUNT, np.float32),
    )


@compiled
def seed_dice(seed: int) -> None:
    np.random.seed(seed)


@lean
def make(board: Board, option: int, after: Board) -> int:
    """Writes the board after the option. Gives the face for the new tile, or -1 if refused."""
    if option >= SLIDE_COUNT:
        twist, side = divmod(option - SLIDE_COUNT, FACE)
        room = False
        for square in range(SQUARES):
            after[square] = board[TWISTS[twist, square]]
            room |= board[square] == 0
        return int(MIXED[twist, side]) if room else -1
    for square in range(SQUARES):
        after[square] = board[square]
    face = -1
    for line in range(2):
        wall, behind = LINES[option, line, 0], LINES[option, line, 1]
        if board[behind] and (board[wall] == 0 or board[wall] == board[behind]):
            after[wall] = min(board[behind] + (board[wall] != 0), RANKS - 1)
            after[behind], face = 0, wall // FACE
    return face


@compiled
def deal(board: Board, face: int) -> None:
    first, count = FACE * face, FACE
    if board[first : first + count].all():
        first, count = 0, SQUARES
    square = first + np.random.randint(count)
    while board[square]:
        square = first + np.random.randint(count)
    board[square] = 1 if np.random.random() < CHANCE_OF_TWO else 2


@lean
def _quad(board: Board, quad: int) -> int:
    code = 0
    for place in range(4):
        code = code * RANKS + int(board[QUADS[quad, place]])
    return int(FACE_CLASSES[unsigned(code)])


@lean
def _corner(board: Board, corner: int) -> int:
    code = 0
    for place in range(3):
        code = code * RANKS + int(board[CORNERS[corner, place]])
    return int(CORNER_CLASSES[unsigned(code)])


@lean
def _find_tallies(board: Board, counts: NDArray[np.uint8], entries: NDArray[np.int32]) -> None:
    for rank in range(RANKS):
        counts[rank] = 0
    for square in range(SQUARES):
        counts[board[square]] += 1
    for tally in range(TALLY_COUNT):
        entries[tally] = TALLY_AT[tally]
    for rank in range(RANKS):
        count = counts[rank]
        if count:
            for tally in range(TALLY_COUNT):
                entries[tally] += TALLIES[rank, count, tally]


@lean
def find_entries(board: Board, face: int, work: Scratch) -> None:
    """Fills `work.entries` as `features.entries` would."""
    _find_tallies(board, work.counts, work.entries)
    stage = STAGE_AT[work.counts[0]]
    for quad in range(len(QUADS)):
        work.entries[TALLY_COUNT + quad] = stage + QUAD_AT[quad] + _quad(board, quad)
    for corner in range(len(CORNERS)):
        work.entries[TALLY_COUNT + len(QUADS) + corner] = stage + CORNER_AT + _corner(board, corner)
    work.entries[ENTRY_COUNT - 1] = stage + FRONT_AT + _quad(board, face)


@lean
def _tallies_worth(weights: Weights, board: Board, work: Scratch) -> tuple[np.float32, int]:
    """Also the board's room."""
    _find_tallies(board, work.counts, work.entries)
    worth = np.float32(0)
    for tally in range(TALLY_COUNT):
        worth += weights[unsigned(work.entries[tally])]
    return worth, work.counts[0]


@lean
def _shape_worth(weights: Weights, board: Board, stage: int) -> np.float32:
    worth = np.float32(0)
    for quad in range(len(QUADS)):
        worth += weights[unsigned(stage + QUAD_AT[quad] + _quad(board, quad))]
    for corner in range(len(CORNERS)):
        worth += weights[unsigned(stage + CORNER_AT + _corner(board, corner))]
    return worth


@lean
def glance(weights: Weights, board: Board, work: Scratch) -> int:
    """Fills `work.values`, and gives the best option, or -1 if the game is over."""
    after, values = work.board, work.values
    unmerged = _tallies_worth(weights, board, work)
    best, most, face, shape = -1, BARRED, -1, np.float32(0)
    for option in range(OPTION_COUNT):
        values[option] = BARRED
        if option < SLIDE_COUNT or option % FACE == 0:
            face = make(board, option, after)
        elif face >= 0:  # the same twist, from another side
            face = MIXED[(option - SLIDE_COUNT) // FACE, option % FACE]
        if face < 0:
            continue
        merged = option < SLIDE_COUNT and _merges(board, option)
        tallies, room = _tallies_worth(weights, after, work) if merged else unmerged
        stage = STAGE_AT[room]
        if option < SLIDE_COUNT or option % FACE == 0:
            shape = _shape_worth(weights, after, stage)
        values[option] = tallies + shape + weights[unsigned(stage + FRONT_AT + _quad(after, face))]
        if values[option] > most:
            best, most = option, values[option]
    return best


@lean
def _merges(board: Board, slide: int) -> bool:
    for line in range(2):
        if board[LINES[slide, line, 0]] == board[LINES[slide, line, 1]] != 0:
            return True
    return False


@compiled
def blind_option(board: Board, after: Board) -> int:
    """Any allowed option, or -1 if the game is over. Writes over `after`."""
    for option in np.random.permutation(OPTION_COUNT):
        if make(board, option, after) >= 0:
            return int(option)
    return -1


@compiled
def new_game() -> Board:
    board = np.zeros(SQUARES, np.uint8)
    deal(board, 0)
    deal(board, 0)
    return board
