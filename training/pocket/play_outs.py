"""Games played out with the coach's search, from positions of strong and of weak play."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.analysis import SHORTLIST
from cubegame.coach.search.pocket.options import PAIRS
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from training.compiling import compiled
from training.pocket.play import (
    BARRED,
    FACE,
    OPTION_COUNT,
    SQUARES,
    Board,
    Scratch,
    Weights,
    blind_option,
    deal,
    glance,
    make,
    new_game,
    scratch,
)
from training.pocket.value import LONGEST_GAME, spoil

WEAK_PER_GAME, WEAK_MOVES = 80, 40  # by then a weak position is lost or mended
LAST_BLIND_MOVES = 16


class PlayOut(NamedTuple):
    """The positions in which a move was made."""

    boards: Board  # [move, square]
    values: NDArray[np.float32]  # of the best option at a glance
    in_reach: NDArray[np.uint8]  # the highest rank that some move assures
    ended: bool


def play_outs(weights: Weights, games: int) -> Iterator[PlayOut]:
    """Whole games, each followed by short play-outs from its positions after blind moves."""
    work = scratch()
    for _ in range(games):
        game = PlayOut(*_play_out(weights, new_game(), LONGEST_GAME, work))
        yield game
        for _ in range(WEAK_PER_GAME):
            yield PlayOut(*_play_out(weights, _weakened(game.boards), WEAK_MOVES, work))


@compiled
def _weakened(game: Board) -> Board:
    """A position of the game, most often an early one, spoiled a little or almost to the end."""
    board: Board = game[int(len(game) * np.random.random() ** 4)].copy()
    if np.random.random() < 1 / 4:
        spoil(board)
        return board
    after, blind = board.copy(), [board]
    option = blind_option(board, after)
    while option >= 0:
        blind.append(board)
        deal(after, make(board, option, after))
        board = after.copy()
        option = blind_option(board, after)
    return blind[-1 - np.random.randint(min(len(blind), LAST_BLIND_MOVES))]


@compiled
def _play_out(
    weights: Weights, board: Board, limit: int, work: Scratch
) -> tuple[Board, NDArray[np.float32], NDArray[np.uint8], bool]:
    boards, values = np.zeros((limit, SQUARES), np.uint8), np.zeros(limit, np.float32)
    in_reach, after = np.zeros(limit, np.uint8), board.copy()
    for move in range(limit):
        best = glance(weights, board, work)
        if best < 0:
            return boards[:move], values[:move], in_reach[:move], True
        boards[move], values[move] = board, work.values[best]
        for option in range(OPTION_COUNT):
            if make(board, option, after) >= 0:
                in_reach[move] = max(in_reach[move], _assured(after))
        deal(after, make(board, _searched(weights, board, work), after))
        board = after.copy()
    return boards, values, in_reach, False


@compiled
def _assured(board: Board) -> int:
    """The highest rank that is on the board, or has its halves side by side."""
    highest = int(board.max())
    for one, other in PAIRS.T:
        if board[one] == board[other] == highest:
            return highest + 1
    return highest


@compiled
def _searched(weights: Weights, board: Board, work: Scratch) -> int:
    """The coach's choice when its goal is far off. `work` holds a glance at the board."""
    glanced, after = work.values.copy(), board.copy()
    best, most = -1, BARRED
    for option in np.argsort(-glanced)[:SHORTLIST]:
        if glanced[option] == BARRED:
            break
        first = FACE * make(board, option, after)
        squares = first + np.flatnonzero(after[first : first + FACE] == 0)
        if not len(squares):
            squares = np.flatnonzero(after == 0)
        value = 0.0
        for square in squares:
            for rank, share in ((1, CHANCE_OF_TWO), (2, 1 - CHANCE_OF_TWO)):
                after[square] = rank
                answer = glance(weights, after, work)
                if answer >= 0:
                    value += share / len(squares) * (1 + max(work.values[answer], 0))
            after[square] = 0
        if value > most:
            best, most = option, value
    return best
