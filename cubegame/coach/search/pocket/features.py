"""The network's tuples, and where each one's entries lie in the one array of weights.

Faces and corners have a table for each degree of crowding, which gains more than longer training.
"""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.options import FRONT, OPTIONS, POCKET, SLIDE_COUNT, PocketBoards

RANKS = 14  # from an empty square to 8192

# [tuple, place] -> square
FACES = np.array(list(POCKET.face_squares.values()))
TWISTED_FACES = np.array([option.sources[FRONT] for option in OPTIONS[SLIDE_COUNT:]])
QUADS = np.concatenate([FACES, TWISTED_FACES])
CORNERS = np.array(
    sorted(
        {
            tuple(sorted({n for pair in POCKET.edge_pairs if square in pair for n in pair}))
            for square in POCKET.squares
        }
    )
)


def _classes(symmetries: list[tuple[int, ...]]) -> NDArray[np.uint16]:
    """For each filling of a tuple, read as digits: a number that its symmetric fillings share."""
    shape = (RANKS,) * len(symmetries[0])
    codes = np.arange(np.prod(shape)).reshape(shape)
    least = np.min([codes.transpose(symmetry) for symmetry in symmetries], 0)
    return np.unique(least.ravel(), return_inverse=True)[1].astype(np.uint16)


# A face's symmetries keep its diagonals, places 0 and 3 and places 1 and 2.
FACE_CLASSES = _classes([each for each in permutations(range(4)) if each[0] + each[3] == 3])
CORNER_CLASSES = _classes(list(permutations(range(3))))


def _tally(most_of: dict[int, int]) -> NDArray[np.int32]:
    """[rank, how many squares have it] -> its part of an index. Counts stop at `most_of[rank]`."""
    parts, step = np.zeros((RANKS, len(POCKET.squares) + 1), np.int32), 1
    for rank, most in most_of.items():
        parts[rank] = step * np.minimum(np.arange(parts.shape[1]), most)
        step *= most + 1
    return parts


# [rank, count, tuple]: the empty squares with three neighbouring sizes, and all the large tiles.
TALLIES = np.stack(
    [_tally({0: 12, low: 5, low + 1: 5, low + 2: 5}) for low in range(1, RANKS - 3)]
    + [_tally(dict.fromkeys(range(5, RANKS), 2))],
    axis=-1,
)
_TALLY_SIZES = TALLIES[:, -1].sum(0) + 1

# Room changes what a face is worth, so each stage, up to so many empty squares, has its own tables.
_STAGES = (2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 15)
FRONT_AT, FACE_AT, TWISTED_AT, CORNER_AT = (n * (int(FACE_CLASSES.max()) + 1) for n in range(4))
QUAD_AT = np.repeat([FACE_AT, TWISTED_AT], [len(FACES), len(TWISTED_FACES)])
_STAGE_SIZE = CORNER_AT + int(CORNER_CLASSES.max()) + 1
STAGE_AT = _STAGE_SIZE * np.searchsorted(_STAGES, np.arange(len(POCKET.squares) + 1))  # by room
TALLY_AT = STAGE_AT[-1] + _STAGE_SIZE + np.cumsum(_TALLY_SIZES) - _TALLY_SIZES
WEIGHT_COUNT = int(TALLY_AT[-1] + _TALLY_SIZES[-1])


def entries(boards: PocketBoards) -> NDArray[np.intp]:
    """[tuple, board] -> its weight's index, for boards that await a new tile on their front."""
    digits, count = boards.astype(np.uint16), boards.shape[1]

    def codes(tuples: NDArray[np.intp]) -> NDArray[np.uint16]:
        code = digits[tuples[:, 0]]
        for squares in tuples.T[1:]:
            code = code * np.uint16(RANKS) + digits[squares]
        return code

    slots = boards.astype(np.intp) * count + np.arange(count)
    counts = np.bincount(slots.ravel(), minlength=RANKS * count).reshape(RANKS, count)
    stage, quads = STAGE_AT[counts[0]], FACE_CLASSES.take(codes(QUADS))
    tallies = sum(TALLIES[rank].take(counts[rank], 0) for rank in range(RANKS))
    return np.vstack(
        [
            (tallies + TALLY_AT).T,
            stage + QUAD_AT[:, None] + quads,
            stage + CORNER_AT + CORNER_CLASSES.take(codes(CORNERS)),
            stage + FRONT_AT + quads[FRONT.start // FACES.shape[1]],
        ]
    )
