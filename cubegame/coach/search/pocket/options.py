"""The 48 different things that a player can do on Pocket, and doing them on many boards at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.rules.actions import Action
from cubegame.rules.board import BOARDS
from cubegame.rules.orientations import Orientation, orientations

POCKET = BOARDS["cube2"]
FRONT = slice(POCKET.front.start, POCKET.front.stop)

# [square, ...] -> rank: 0 for an empty square, 1 for a 2, 2 for a 4.
PocketBoards = NDArray[np.uint8]


class PocketOption(NamedTuple):
    """A move with the turns before it. They also choose the face that gets the new tile."""

    actions: tuple[Action, ...]
    sources: Orientation  # for each square, where its tile was before the turns and any twist


def _effect(option: PocketOption) -> object:
    """Equal for two options whose results differ only in how the cube is held about its front."""
    move, sources = option.actions[-1], option.sources
    if move.rotates:
        return frozenset(sources[FRONT]), "twist"
    return frozenset(sources[line.squares[0]] for line in POCKET.lines[move.direction])


def _option(turns: tuple[Action, ...], held: Orientation, move: Action) -> PocketOption:
    return PocketOption((*turns, move), POCKET.rotated(held, move) if move.rotates else held)


def _options() -> list[PocketOption]:
    """The slides, then the twists, each by its fewest turns."""
    found: dict[object, PocketOption] = {}
    for moves in (POCKET.slides, POCKET.twists):
        for held, turns in orientations(POCKET).items():
            for move in moves:
                option = _option(turns, held, move)
                found.setdefault(_effect(option), option)
    return list(found.values())


OPTIONS = _options()
SLIDE_COUNT = sum(not option.actions[-1].rotates for option in OPTIONS)
TURN_COUNTS = np.array([len(option.actions) - 1 for option in OPTIONS])
SOURCES = np.array([option.sources for option in OPTIONS]).T  # [square, option]
PAIRS = np.array(POCKET.neighbour_pairs(False)).T  # [end, pair] -> square
NEAR_PAIRS = np.unique(np.sort(SOURCES[PAIRS].reshape(2, -1), 0), axis=1)  # a twist apart at most

# The option that each move is, with no turn.
UNTURNED = {
    move: [_effect(each) for each in OPTIONS].index(
        _effect(_option((), tuple(POCKET.squares), move))
    )
    for move in POCKET.moves
}

# [line, slide] -> the front's square at the wall, and the one behind it.
WALLS, BEHIND = np.array(
    [
        [line.squares for line in POCKET.lines[option.actions[-1].direction]]
        for option in OPTIONS[:SLIDE_COUNT]
    ]
).T


def successors(boards: PocketBoards) -> tuple[PocketBoards, NDArray[np.bool_]]:
    """From [square, board]: [square, option, board] before the new tile, and what is allowed."""
    after = boards[SOURCES]
    slides = np.arange(SLIDE_COUNT)
    wall, behind = after[WALLS, slides], after[BEHIND, slides]
    moves = (behind != 0) & ((wall == 0) | (wall == behind))
    after[WALLS, slides] = np.where(moves, behind + (wall != 0), wall)
    after[BEHIND, slides] = behind * ~moves
    allowed = np.empty(after.shape[1:], np.bool_)
    allowed[:SLIDE_COUNT] = moves.any(0)
    allowed[SLIDE_COUNT:] = ~boards.all(0)
    return after, allowed
