"""Choosing a move: a glance at every option, then each new tile and answer for the best few."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.costs import RankedMove
from cubegame.coach.search.escape import with_last_square_filled
from cubegame.coach.search.pocket.network import PER_MOVE, ValueNetwork, shipped_network
from cubegame.coach.search.pocket.odds import signs_of
from cubegame.coach.search.pocket.options import (
    FRONT,
    NEAR_PAIRS,
    OPTIONS,
    PAIRS,
    TURN_COUNTS,
    UNTURNED,
    PocketBoards,
    successors,
)
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from cubegame.rules.state import State
from cubegame.rules.step import apply

SHORTLIST = 10
LATER_MOVES = 3  # of a plan
HIGHEST_KNOWN = 12  # the rank of 4096: training met too few larger tiles
NEW_TILES = {1: round(10 * CHANCE_OF_TWO), 2: round(10 * (1 - CHANCE_OF_TWO))}  # rank: odds
WORTH_THE_HURRY = 0.02  # the most chance that it gives up to get nearer the goal
FIT_IS_SURE = 0.85  # from here up, a fitted chance is true even of a full board
TOO_RARE = 0.02  # a line of play that is less likely is not followed
REFUSED = -(2**40)
# How near a board is to the goal, which the value knows nothing of: its halves are a twist apart;
# they are side by side, so that no new tile can stop it; it is made.
NEAR, ASSURED, MADE = 1, 2, 3


class Prospect(NamedTuple):
    """What an option leads to, averaged over its new tile."""

    value: float
    chance: float
    nearness: float  # of the nearest answer


class Glance(NamedTuple):
    """Every option from several boards, as [option, board]."""

    after: PocketBoards  # with the square first
    values: NDArray[np.int64]
    nearness: NDArray[np.int64]

    def shortlist(self) -> list[int]:
        """The first board's options that are worth a search, the nearest and best first.

        Equals stay together, so that how the cube is held cannot decide which are searched.
        """
        values, nearness = self.values[:, 0], self.nearness[:, 0]
        order = np.lexsort((TURN_COUNTS, -values, -nearness))
        wanted = nearness == nearness.max()
        if nearness.max() < ASSURED:
            best = values >= np.sort(values)[-SHORTLIST]
            wanted = (best | (nearness == NEAR)) & (values > REFUSED)
        return [int(option) for option in order if wanted[option]]


class PocketAnalysis:
    """The coach's view of one position, which is not over and does not yet hold the goal."""

    def __init__(self, state: State, goal: int, network: ValueNetwork | None = None) -> None:
        self.state, self.goal, self.positions = state, goal, 0
        self._network = network or shipped_network()
        *ranks, self._goal_rank = _ranks([*state.tiles, goal])
        self._read_as = _familiar(ranks)
        self._first = self._glance(np.array(ranks, np.uint8)[:, None])
        self._prospects = self._study(self._first.shortlist())
        self._best = _choice(self._prospects)

    @property
    def actions(self) -> tuple[Action, ...]:
        return OPTIONS[self._best].actions

    def plan(self) -> list[tuple[Action, ...]]:
        """The best move and those planned after it if no new tile came, each with its turns."""
        glance, line = self._first, [self._best]
        for _ in range(LATER_MOVES):
            glance = self._glance(glance.after[:, line[-1]])
            line += glance.shortlist()[:1]  # a board with no new tile has room, and so a move
        return [OPTIONS[option].actions for option in line]

    def chance(self) -> float:
        return self._chance

    def outlook(self) -> float:
        return self.chance()

    def costs(self) -> dict[Action, float]:
        allowed = {
            move: option
            for move, option in UNTURNED.items()
            if self._first.values[option, 0] > REFUSED
        }
        prospects = self._study(list(allowed.values())) | self._prospects
        return {
            move: max(self._chance - self._chance_after(option, prospects[option]), 0.0)
            for move, option in allowed.items()
        }

    def ranking(self, count: int) -> list[RankedMove]:
        """The best of the moves that leave different boards."""
        values = self._first.values[:, 0]
        likely = [int(n) for n in np.argsort(-values, kind="stable") if values[n] > REFUSED]
        prospects = self._study(likely[: 2 * SHORTLIST]) | self._prospects
        costs = {
            option: max(self._chance - self._chance_after(option, prospect), 0.0)
            for option, prospect in prospects.items()
        }
        by_board: dict[bytes, RankedMove] = {}
        for option in sorted(costs, key=lambda option: (option != self._best, costs[option])):
            move = RankedMove(OPTIONS[option].actions, costs[option])
            by_board.setdefault(self._first.after[:, option, 0].tobytes(), move)
        return list(by_board.values())[:count]

    @cached_property
    def _chance(self) -> float:
        return self._chance_after(self._best, self._prospects[self._best])

    def _chance_after(self, option: int, prospect: Prospect, likelihood: float = 1.0) -> float:
        """The fitted chance, unless the new tile fills the board and leaves the game in doubt.

        Then all hangs on the next few tiles, which no fit foresees. But each has only one square
        to land on, so the coach's own play can be followed until it finds room or loses.
        """
        fills = np.count_nonzero(self._first.after[:, option, 0] == 0) == 1
        if not fills or prospect.chance >= FIT_IS_SURE or likelihood < TOO_RARE:
            return prospect.chance
        state, chance = self.state._replace(new_tiles=False), 0.0
        for action in OPTIONS[option].actions:
            state = apply(state, action).after
        for full, odds in with_last_square_filled(state):
            if not full.over:
                then = PocketAnalysis(full, self.goal, self._network)
                best = then._best
                chance += odds * then._chance_after(best, then._prospects[best], likelihood * odds)
        return chance

    def _glance(self, boards: PocketBoards) -> Glance:
        after, allowed = successors(boards)
        values = np.full(allowed.shape, REFUSED)
        values[allowed] = self._network.values(self._read_as.take(after[:, allowed]))
        self.positions += int(allowed.sum())
        halves = after == self._goal_rank - 1
        paired, near = (halves[pairs].all(0).any(0) & allowed for pairs in (PAIRS, NEAR_PAIRS))
        made = (after == self._goal_rank).any(0)
        return Glance(after, values, np.select([made, paired, near], [MADE, ASSURED, NEAR]))

    def _study(self, options: list[int]) -> dict[int, Prospect]:
        afters = self._first.after[:, options, 0]
        owners, squares, ranks, odds = np.array(
            [
                (number, square, rank, odds)
                for number, after in enumerate(afters.T)
                for square in _landing_squares(after)
                for rank, odds in NEW_TILES.items()
            ]
        ).T
        boards = afters[:, owners]
        boards[squares, np.arange(len(owners))] = ranks
        answers = self._glance(boards)
        best = answers.values.max(0)
        alive, nearness = best > REFUSED, answers.nearness.max(0)
        values = np.where(alive, np.maximum(best, 0) + PER_MOVE, 0)
        chances = self._network.odds.chances(signs_of(boards, best / PER_MOVE, self._goal_rank))
        chances = np.where(nearness >= ASSURED, 1, chances * alive)
        sums = [np.bincount(owners, each * odds) for each in (values, chances, nearness)]
        means = np.array(sums) / np.bincount(owners, odds)
        return dict(zip(options, map(Prospect, *means.tolist()), strict=True))


def _choice(prospects: dict[int, Prospect]) -> int:
    """The longest game or, where that is about as safe, the nearest goal. Then the fewest turns."""
    lasting = max(prospects.values(), key=lambda prospect: prospect.value)
    return max(
        (each for each in prospects if prospects[each].chance >= lasting.chance - WORTH_THE_HURRY),
        key=lambda each: (
            round(prospects[each].nearness),
            prospects[each].value,
            -TURN_COUNTS[each],
        ),
    )


def _landing_squares(board: PocketBoards) -> list[int]:
    empty = np.flatnonzero(board == 0).tolist()
    return [square for square in empty if FRONT.start <= square < FRONT.stop] or empty


def _ranks(tiles: list[int]) -> list[int]:
    """1 for a 2, 2 for a 4. Huge tiles only keep their order, and gaps of up to five doublings."""
    ranks = {0: 0}
    below = 0
    for tile in sorted(set(tiles) - {0}):
        step = tile.bit_length() - max(below.bit_length(), 1)
        ranks[tile] = min(ranks[below] + step, max(ranks[below] + 5, 16))
        below = tile
    return [ranks[tile] for tile in tiles]


def _familiar(ranks: list[int]) -> PocketBoards:
    """rank -> the rank that the network reads in its place.

    Tiles larger than it knows move down into the sizes that the board lacks, the largest first.
    """
    read_as = np.arange(max(*ranks, HIGHEST_KNOWN) + LATER_MOVES + 2)
    for lacking in sorted(set(range(3, max(ranks))) - set(ranks), reverse=True):
        if read_as[max(ranks)] > HIGHEST_KNOWN:
            read_as[lacking + 1 :] -= 1
    return np.minimum(read_as, HIGHEST_KNOWN + 1).astype(np.uint8)
