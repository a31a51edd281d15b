"""Choosing a move: a look at all of them, then closer looks at the best few.

The large cube has 42 distinct moves. A twist can be made with any of four faces in front, and that
face gets the new tile, so there are 96 options.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from cubegame.coach.costs import RankedMove
from cubegame.coach.search.batch import successors
from cubegame.coach.search.beam import Beam, Found, earnings, search
from cubegame.coach.search.escape import chance_of_escape, doom
from cubegame.coach.search.moves_left import Sight, fit_for, moves_lost, moves_to_deal
from cubegame.coach.search.tables import FacedMove, shortest_actions, tables_for
from cubegame.coach.search.worth import WorthBoards, scale_for
from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientation_after, orientations
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, steps_of


class Rounds(NamedTuple):
    """The beam of each round of the search."""

    survey: Beam  # of every move, with no new tile
    glance: Beam  # of the best moves, from each front face, after each new tile
    study: Beam  # of the best of those options, after each new tile


ROUNDS = Rounds(Beam(width=8, depth=4), Beam(width=2, depth=3), Beam(width=10, depth=4))
MOVES_KEPT = 8  # by the survey
# Only the first new tile is searched, so a risky merge always looks safer one move later. Dropping
# the moves that the survey puts this far behind, less than one move's delay, stops that dithering.
MARGIN_PERCENT = 18
OPTIONS_KEPT = 6  # by the glance
FOURS_MATTER = 3  # with this few empty squares a 4 can end the game, so it is searched too


class CubeAnalysis:
    """The coach's view of one position, which is not over and does not yet hold the goal."""

    def __init__(self, state: State, goal: int, rounds: Rounds = ROUNDS) -> None:
        self.state, self.goal, self._rounds = state, goal, rounds
        self._tables = tables = tables_for(state.board)
        tiles = state.tiles
        # The search always holds the cube the same way, so turning it changes no value.
        upright = min(
            orientations(state.board), key=lambda turned: [tiles[square] for square in turned]
        )
        self._held = tuple(upright.index(square) for square in state.board.squares)
        self._actions = shortest_actions(tables, self._held)
        self._scale = scale_for(tiles, goal)
        board = self._scale.boards([tiles[square] for square in upright])
        after = successors(tables, board, self._scale, state.edge_merges)
        self._allowed, self._wins = after.allowed[:, 0], after.wins[:, 0]
        self._earned = earnings(after, self._scale, ply=0)[:, 0]
        self._boards = after.boards(
            np.arange(tables.move_count), np.zeros(tables.move_count, np.int64)
        )
        self._boards *= ~self._wins
        self.positions = tables.move_count  # how many have been scored
        self._lines: dict[int, list[int]] = {}
        # The values that each round found.
        self._surveyed: dict[int, int] = {}
        self._glanced: dict[FacedMove, int] = {}
        self._studied: dict[FacedMove, int] = {}
        self.best = self._choose()

    @property
    def actions(self) -> tuple[Action, ...]:
        """The turns and the move that the coach would make."""
        return self._actions[self.best]

    def plan(self) -> list[tuple[Action, ...]]:
        """The best move and those planned after it if no new tile came, each with its turns.

        A line that wins or runs out of moves early is padded with moves that mean nothing.
        """
        held, line = self._held, []
        for ply, move in enumerate((self.best.move, *self._lines[self.best.move])):
            options = shortest_actions(self._tables, held).items()
            ways = (way for option, way in options if option.move == move)
            line.append(next(ways) if ply else self.actions)
            held = tuple(
                held[square] for square in orientation_after(self.state.board, line[-1][:-1])
            )
        return line

    def chance(self) -> float:
        """How often the coach survives: with room to move, it always gets to the goal."""
        return chance_of_escape(
            self.state,
            self.goal,
            lambda state: CubeAnalysis(state, self.goal, self._rounds).actions,
        )

    def outlook(self) -> float:
        """The moves that the coach still needs for the goal."""
        return self.sight().moves_needed(fit_for(self.state))

    def sight(self) -> Sight:
        pace = self._studied[self.best] / (self._scale.weights[0] * self._scale.highest)
        return Sight(self.state, self.goal, pace, self._planned_moves())

    def costs(self) -> dict[Action, float]:
        """The moves that each allowed move loses, as the cube is held."""
        lags = self.lags()
        costs = self._costs_of({(move,): lag for move, lag in lags.items()})
        return dict(zip(lags, costs, strict=True))

    def ranking(self, count: int) -> list[RankedMove]:
        """The best moves of any face, each made from the face that suits it most."""
        allowed = [option for option in self._tables.options if self._allowed[option.move]]
        lags = {option: self._lag(option) for option in allowed}
        by_move = {self.best.move: self.best}
        for option in sorted(allowed, key=lambda option: (lags[option], self._turns(option))):
            by_move.setdefault(option.move, option)
        ways = {self._actions[option]: lags[option] for option in by_move.values()}
        ranked = map(RankedMove, ways, self._costs_of(ways))
        return sorted(ranked, key=lambda move: move.cost)[:count]

    def _costs_of(self, lags: dict[tuple[Action, ...], float]) -> list[float]:
        costs = moves_lost(self.state, self.goal, list(lags.values()))
        if self.state.tiles.count(0) > 1:
            return costs
        # To lose the game is to lose the moves that dealt its tiles.
        stake = moves_to_deal(min(sum(self.state.tiles), self.goal))
        least = self._risk(self.actions)
        risks = (max(self._risk(actions) - least, 0) for actions in lags)
        return [cost + stake * risk for cost, risk in zip(costs, risks, strict=True)]

    def lags(self) -> dict[Action, float]:
        """How many moves behind the coach's plan each allowed move is, as the search sees it."""
        option_of = self._tables.option_of
        options = {move: option_of[self._held, move] for move in self.state.board.moves}
        return {move: self._lag(each) for move, each in options.items() if self._allowed[each.move]}

    def _planned_moves(self) -> int:
        state = self.state._replace(new_tiles=False)
        with suppress(MoveRefused):  # the padding of a line that ran out of moves
            for step in steps_of(state, [action for move in self.plan() for action in move]):
                if step.highest_merge >= self.goal:
                    return step.after.moves - state.moves
        return 0

    def _lag(self, option: FacedMove) -> float:
        """Values compare only within a round, so this takes the last one that the option was in."""
        for values in (self._studied, self._glanced):
            if option in values:
                return self._scale.lag(values[option], values[self.best])
        return self._scale.lag(self._surveyed[option.move], self._surveyed[self.best.move])

    def _risk(self, actions: tuple[Action, ...]) -> float:
        *_, step = steps_of(self.state._replace(new_tiles=False), actions)
        return doom(step.after, self.goal)

    def _choose(self) -> FacedMove:
        moves = self._survey()
        self._glanced = glanced = self._expected(
            [option for option in self._tables.options if option.move in moves], self._rounds.glance
        )
        shortlist = sorted(glanced, key=lambda option: -glanced[option])[:OPTIONS_KEPT]
        self._studied = studied = self._expected(shortlist, self._rounds.study)
        best = min(studied, key=lambda option: (-studied[option], self._turns(option)))
        # The shortlist may have cut off an equal that takes fewer turns.
        equals = (option for option in glanced if glanced[option] == glanced[best])
        handiest = min(equals, key=self._turns)
        if self._turns(handiest) < self._turns(best) and handiest not in studied:
            studied |= self._expected([handiest], self._rounds.study)
            if studied[handiest] >= studied[best]:
                return handiest
        return best

    def _turns(self, option: FacedMove) -> int:
        return len(self._actions[option]) - 1

    def _search(self, starts: WorthBoards, beam: Beam) -> Found:
        self.positions += starts.shape[1] * beam.positions(self._tables)
        return search(self._tables, starts, self._scale, self.state.edge_merges, beam)

    def _survey(self) -> list[int]:
        moves = np.flatnonzero(self._allowed)
        found = self._search(self._boards.take(moves, 1), self._rounds.survey)
        self._lines = dict(zip(moves.tolist(), found.lines.tolist(), strict=True))
        values = self._earned[moves] + found.values
        self._surveyed = dict(zip(moves.tolist(), values.tolist(), strict=True))
        if self._wins.any():
            return [int(move) for move in np.flatnonzero(self._wins)]
        order = np.argsort(-values, kind="stable")[:MOVES_KEPT]
        least = values.max() - abs(values.max()) * MARGIN_PERCENT // 100
        return [int(moves[index]) for index in order if values[index] >= least]

    def _expected(self, options: list[FacedMove], beam: Beam) -> dict[FacedMove, int]:
        """Each option's value, averaged over the new tiles that can follow it."""
        outcomes = [self._new_tiles(option) for option in options]
        moves, squares, worths, odds = np.array([row for rows in outcomes for row in rows]).T
        starts = self._boards[:, moves].copy()  # the copy lays each square's row out in one piece
        starts[squares, np.arange(len(moves))] = worths
        values = self._search(starts, beam).values
        values += self._earned[moves]
        firsts = np.cumsum([0] + [len(rows) for rows in outcomes[:-1]])
        means = np.add.reduceat(values * odds, firsts) // np.add.reduceat(odds, firsts)
        return dict(zip(options, means.tolist(), strict=True))

    def _new_tiles(self, option: FacedMove) -> list[tuple[int, int, int, int]]:
        """(move, square, worth, odds) for each."""
        if self._wins[option.move]:
            return [(option.move, 0, 0, 1)]
        empty = np.flatnonzero(self._boards[:, option.move] == 0).tolist()
        # From a full face the tile can land anywhere; an even sample keeps the cost the same.
        front = self.state.board.face_squares[option.face]
        squares = [square for square in empty if square in front]
        squares = squares or empty[:: len(empty) // 10 + 1]
        odds = {2: 9, 4: 1} if len(empty) <= FOURS_MATTER else {2: 1}
        return [
            (option.move, square, self._scale.worth[tile], odds[tile])
            for square in squares
            for tile in odds
        ]
