"""What keeps a game alive: room, order and the corner. All is read off the rules' own steps."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from cubegame.rules.board import CUBE, Board
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from cubegame.rules.orientations import face_views
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, apply

WORTH_A_CORNER = 32  # the smallest tile whose place in a corner matters


def can_be_lost(board: Board) -> bool:
    """Whether even a careful player can lose on this board."""
    return board is not CUBE


def is_tight(state: State) -> bool:
    return 4 * state.tiles.count(0) <= len(state.tiles)


def outcomes(state: State) -> Iterator[State]:
    """The position after each allowed slide and twist of each face, before its new tile."""
    for view in face_views(state.board).values():
        turned = state._replace(tiles=tuple(state.tiles[n] for n in view), new_tiles=False)
        for move in state.board.moves:
            with suppress(MoveRefused):
                yield apply(turned, move).after


def risk(state: State) -> float:
    """The chance that the new tile which this position awaits will end the game."""
    if state.tiles.count(0) != 1:
        return 0.0
    two, four = (state._replace(tiles=tuple(t or new for t in state.tiles)).over for new in (2, 4))
    return two * CHANCE_OF_TWO + four * (1 - CHANCE_OF_TWO)


def holds_corner(state: State) -> bool:
    """Whether a flat board's highest tile is in a corner, and large enough to matter."""
    size, highest = state.board.size, max(state.tiles)
    corners = (state.tiles[square] for square in (0, size - 1, -size, -1))
    return state.board.flat and highest >= WORTH_A_CORNER and highest in corners


def disorder(state: State) -> int:
    """How far a flat board's rows and columns are from running steadily up or down."""
    total = 0
    for way in ("left", "up") if state.board.flat else ():
        for line in state.board.lines[way]:
            rises = [state.tiles[b] - state.tiles[a] for a, b in pairwise(line.squares)]
            total += (sum(map(abs, rises)) - abs(sum(rises))) // 2
    return total
