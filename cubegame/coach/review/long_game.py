"""What decides a long game on a cube: the room that is kept, and the moves to each milestone."""

from collections.abc import Iterable
from typing import NamedTuple

from cubegame.game.keeping.par import FIRST_TILE_WITH_PAR, par_for_tile
from cubegame.jobs import report_progress
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import steps_of

_FEWEST_MOVES = 50
# The fewest tiles with a given sum are its binary digits. The coach holds about this many more,
# by board and edge rule: `python -m benchmarks.techniques room`. Pocket with edge merges off is
# played for survival, and summed up by its chance.
_COACHS_SPARE_TILES = {("cube3", True): 5, ("cube3", False): 8, ("cube2", True): 6}
_CLOGGED, _ROOMY = 0.25, 0.75  # of the coach's room


class MilestoneMade(NamedTuple):
    tile: int
    moves: int | None  # None if it is not made, though its par has passed
    par: int


class LongGame(NamedTuple):
    """The lists have the empty squares at the start and after each move."""

    room: list[int]
    coachs_room: list[int]  # what the coach usually has when its tiles add up to as much
    milestones: list[MilestoneMade]

    @property
    def clogged_from(self) -> int | None:
        """The move after which room ran ever shorter, if it then all but ran out."""
        shares = [mine / coachs for mine, coachs in zip(self.room, self.coachs_room, strict=True)]
        if min(shares) > _CLOGGED:
            return None
        tightest = shares.index(min(shares))
        return next(move for move in range(tightest, -1, -1) if shares[move] >= _ROOMY)


def coachs_room(state: State) -> int:
    spare = _COACHS_SPARE_TILES[state.board.name, state.edge_merges or state.board.size == 2]
    tiles = min(sum(state.tiles).bit_count() + spare, state.moves + 2)
    return max(len(state.tiles) - tiles, 1)


def long_game_of(start: State, actions: Iterable[Action]) -> LongGame | None:
    """None unless it is a game on a cube that began with two tiles and has gone some way."""
    if start.board.flat or start.moves or start.dealt != 2:
        return None
    game, tile = LongGame([start.tiles.count(0)], [coachs_room(start)], []), FIRST_TILE_WITH_PAR
    for step in steps_of(start, actions):
        if step.action.is_move:
            report_progress()
            game.room.append(step.after.tiles.count(0))
            game.coachs_room.append(coachs_room(step.after))
            if step.highest_merge == tile:
                game.milestones.append(MilestoneMade(tile, step.after.moves, par_for_tile(tile)))
                tile *= 2
    moves = len(game.room) - 1
    if moves >= par_for_tile(tile):
        game.milestones.append(MilestoneMade(tile, None, par_for_tile(tile)))
    return game if moves >= _FEWEST_MOVES else None
