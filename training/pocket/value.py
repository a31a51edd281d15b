"""Learning the moves left in a game from greedy self-play: TD(λ) with temporal coherence."""

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.features import WEIGHT_COUNT
from training.compiling import compiled, lean
from training.pocket.play import (
    ENTRY_COUNT,
    SQUARES,
    Board,
    Scratch,
    Weights,
    blind_option,
    deal,
    find_entries,
    glance,
    make,
    new_game,
    scratch,
)

LAMBDA = 0.5
ROUNDS = 10
LONGEST_GAME = 10_000  # moves
# The network also judges weak play and typed boards, which self-play alone would never meet. So
# every so many moves of a game, a detour spoils the position and plays on from it for a while.
DETOUR_EVERY, DETOUR_MOVES = 80, 16
MOST_BLIND_MOVES = 40
SHUFFLED_SHARE = 0.1


def learn_values(moves: int) -> Weights:
    """Trains for so many moves in all, and prints its progress."""
    weights, errors, sizes = np.zeros((3, WEIGHT_COUNT), np.float32)
    for number in range(1, ROUNDS + 1):
        tops = np.array(_self_play(weights, errors, sizes, moves // ROUNDS, scratch()))
        made = ", ".join(f"{2**rank} in {np.mean(tops >= rank):.0%}" for rank in (10, 11, 12))
        print(f"Round {number} of {ROUNDS}, with no search: {made}", flush=True)
    return np.asarray(weights)


@compiled
def spoil(board: Board) -> None:
    """Makes a few blind moves, or sometimes scatters the tiles."""
    if np.random.random() < SHUFFLED_SHARE:
        np.random.shuffle(board)
    after = board.copy()
    for _ in range(int(MOST_BLIND_MOVES ** np.random.random()) - 1):
        option = blind_option(board, after)
        if option >= 0:
            deal(after, make(board, option, after))
            board[:] = after


@compiled
def _self_play(
    weights: Weights, errors: Weights, sizes: Weights, moves: int, work: Scratch
) -> list[int]:
    """The highest rank of each game."""
    game, faces = np.zeros((LONGEST_GAME, SQUARES), np.uint8), np.zeros(LONGEST_GAME, np.int64)
    detour, tops = np.zeros((DETOUR_MOVES, SQUARES), np.uint8), []
    while moves > 0:
        length = _play(weights, new_game(), game, faces, work)
        _learn(weights, errors, sizes, game[:length], faces, length < LONGEST_GAME, work)
        tops.append(int(game[length - 1].max()))
        moves -= length
        for _ in range(length // DETOUR_EVERY + 1):
            # Most are from early in the game, as far as weak play gets.
            board = game[int(length * np.random.random() ** 2)].copy()
            spoil(board)
            made = _play(weights, board, detour, faces, work)
            _learn(weights, errors, sizes, detour[:made], faces, made < DETOUR_MOVES, work)
            moves -= made
    return tops


@compiled
def _play(
    weights: Weights, board: Board, afters: Board, faces: NDArray[np.int64], work: Scratch
) -> int:
    """One blind move, then greedy ones until the game or `afters` ends. Gives how many."""
    for move in range(len(afters)):
        option = glance(weights, board, work) if move else blind_option(board, work.board)
        if option < 0:
            return move
        faces[move] = make(board, option, afters[move])
        board[:] = afters[move]
        deal(board, faces[move])
    return len(afters)


@lean
def _learn(
    weights: Weights,
    errors: Weights,
    sizes: Weights,
    afters: Board,
    faces: NDArray[np.int64],
    ended: bool,
    work: Scratch,
) -> None:
    """Goes backwards over the moves. A weight learns fast while its errors keep their sign."""
    target = 0.0
    for move in range(len(afters) - 1, -1, -1):
        find_entries(afters[move], faces[move], work)
        value = 0.0
        for entry in work.entries:
            value += weights[entry]
        if move == len(afters) - 1 and not ended:
            target = value
        error = target - value
        for entry in work.entries:
            errors[entry] += error
            sizes[entry] += abs(error)
            weights[entry] += error / ENTRY_COUNT * abs(errors[entry]) / (sizes[entry] + 1e-9)
        target = 1 + LAMBDA * target + (1 - LAMBDA) * value
