"""The ways to hold a board, 24 for a cube, and the fewest turns that reach each."""

from collections.abc import Iterable
from functools import cache

from cubegame.rules.actions import Action
from cubegame.rules.board import Board

# For each square, where its tile was before the turns.
Orientation = tuple[int, ...]
Turns = tuple[Action, ...]


def orientation_after(board: Board, turns: Iterable[Action]) -> Orientation:
    orientation = tuple(board.squares)
    for turn in turns:
        orientation = board.rotated(orientation, turn)
    return orientation


@cache
def orientations(board: Board) -> dict[Orientation, Turns]:
    """Each way to hold the board with the turns that reach it, the fewest turns first."""
    found: dict[Orientation, Turns] = {}
    queue: list[Turns] = [()]
    for turns in queue:
        orientation = orientation_after(board, turns)
        if orientation not in found:
            found[orientation] = turns
            queue.extend((*turns, turn) for turn in board.turns)
    return found


def fewest_turns(board: Board, turns: Iterable[Action]) -> Turns:
    """The shortest sequence with the same effect."""
    return orientations(board)[orientation_after(board, turns)]


def turns_to_front(board: Board, face: str) -> Turns:
    return next(
        turns
        for orientation, turns in orientations(board).items()
        if orientation[board.front[0]] in board.face_squares[face]
    )


@cache
def face_views(board: Board) -> dict[Turns, Orientation]:
    """One way to have each face in front."""
    all_turns = (turns_to_front(board, face) for face in board.face_squares)
    return {turns: orientation_after(board, turns) for turns in all_turns}
