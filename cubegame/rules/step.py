"""Applying one action to a position."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.new_tiles import deal
from cubegame.rules.slide import Travel, slide
from cubegame.rules.state import WINNING_TILE, State


class Refusal(Enum):
    """Why a move is not allowed."""

    NOTHING_MOVES = auto()
    CUBE_IS_FULL = auto()
    GOAL_IS_MADE = auto()  # only a game that ends at its goal says this
    ATTEMPT_HAS_ENDED = auto()  # and only an attempt at a task this


class MoveRefused(Exception):
    """The action exists, but the rules do not allow it in this position.

    Its text is for programs, and always English. A player reads `refusal_sentence(cause)`.
    """

    def __init__(self, *args: object, cause: Refusal = Refusal.NOTHING_MOVES) -> None:
        super().__init__(*args)
        self.cause = cause


class Step(NamedTuple):
    """What one action did, in enough detail to draw it."""

    action: Action
    before: State
    after: State
    travels: tuple[Travel, ...] = ()
    merges: tuple[int, ...] = ()
    new_tile: int | None = None  # its square

    @property
    def points(self) -> int:
        return self.after.score - self.before.score

    @property
    def highest_merge(self) -> int:
        return max((self.after.tiles[square] for square in self.merges), default=0)


def apply(state: State, action: Action) -> Step:
    """Makes one action.

    Raises MoveRefused if the rules refuse it, and ValueError if the board lacks it.
    """
    board = state.board
    if action.kind == "slide":
        tiles, travels, merges = slide(board, state.tiles, action.direction, state.edge_merges)
        if not travels:
            raise MoveRefused(f"nothing moves {action.direction}", cause=Refusal.NOTHING_MOVES)
        return _finish_move(state, action, tiles, travels, merges)
    if action.kind == "setting" and not board.flat:
        return Step(action, state, state._replace(edge_merges=action.direction == "on"))
    if action not in board.rotations:
        raise ValueError(f"{board.name} has no {action.name}; it has {_actions_of(board)}")
    rotated = board.rotated(state.tiles, action)
    if action.kind == "turn":
        return Step(action, state, State(board, rotated, *state[2:]))  # _replace is slow
    if state.full:
        text = "the cube is full, so a twist has no room for its new tile"
        raise MoveRefused(text, cause=Refusal.CUBE_IS_FULL)
    return _finish_move(state, action, list(rotated), (), ())


def steps_of(state: State, actions: Iterable[Action]) -> Iterator[Step]:
    for action in actions:
        step = apply(state, action)
        state = step.after
        yield step


def _actions_of(board: Board) -> str:
    return ", ".join(action.name for action in board.actions)


def _finish_move(
    state: State,
    action: Action,
    tiles: list[int],
    travels: tuple[Travel, ...],
    merges: tuple[int, ...],
) -> Step:
    score, won = state.score, state.won
    for square in merges:
        score += tiles[square]
        won = won or tiles[square] >= WINNING_TILE
    new_tile = deal(state.board, tiles, state.seed, state.dealt) if state.new_tiles else None
    after = State(
        state.board,
        tuple(tiles),
        state.seed,
        state.edge_merges,
        state.new_tiles,
        state.dealt + 1 if state.new_tiles else state.dealt,
        score,
        state.moves + 1,
        won,
    )
    return Step(action, state, after, travels, merges, new_tile)
