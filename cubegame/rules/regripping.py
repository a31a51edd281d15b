"""The same moves, for a cube that is held another way."""

from collections.abc import Iterable

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import Orientation, orientation_after, orientations


def after_turn(board: Board, turn: Action, actions: Iterable[Action]) -> tuple[Action, ...]:
    """The actions that do the same to the tiles once `turn` is made, with few turns."""
    first, *rest = actions = list(actions)
    if first == turn:
        return tuple(rest)
    planned, held = orientation_after(board, ()), orientation_after(board, (turn,))
    found: list[Action] = []
    for action in actions:
        if action.kind == "turn":
            planned = board.rotated(planned, action)
            continue
        same = _same_move(board, held, _effect(board, planned, action))
        for each in same[:-1]:
            held = board.rotated(held, each)
        found += same
    return tuple(found)


def _same_move(board: Board, held: Orientation, effect: object) -> tuple[Action, ...]:
    return next(
        (*turns, move)
        for orientation, turns in orientations(board).items()
        for move in board.moves
        if _effect(board, tuple(held[square] for square in orientation), move) == effect
    )


def _effect(board: Board, held: Orientation, move: Action) -> frozenset[object]:
    """What the move does, in terms that do not depend on how the cube is held."""
    if move.kind == "twist":
        sources = board.sources[move]
        return frozenset((held[sources[n]], held[n]) for n in board.carried_by(move))
    return frozenset(tuple(held[n] for n in line.squares) for line in board.lines[move.direction])
