"""Two windows on one store, their steps interleaved: no result is lost or replaced."""

import random
from contextlib import suppress
from datetime import date

import pytest

from cubegame.game.results import EndlessResult, PuzzleResult
from cubegame.game.session import Session
from cubegame.modes.daily import DailySession, daily_results
from cubegame.modes.endless import EndlessRun
from cubegame.modes.free_play import FreePlay
from cubegame.modes.puzzles import PuzzleSession, all_puzzles
from cubegame.rules.board import CUBE
from cubegame.rules.step import MoveRefused
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import GameUnavailable, Library
from tests.boards import MAIN, acts

PUZZLES = all_puzzles()[:4]
DAYS = [date(2026, 3, day) for day in (1, 2, 3)]


class Truth:
    """What one store should hold after both players' steps."""

    def __init__(self):
        self.fewest, self.unhinted, self.rated, self.attempts, self.best = {}, {}, {}, {}, 0


class Window:
    def __init__(self, home, rng, truth):
        self.library, self.rng, self.truth = Library(home), rng, truth
        self.play = FreePlay(self.library, SettingsFile(home / "settings.toml"))
        self.run = EndlessRun(self.library, None, lambda: DAYS[0])
        self.daily = None

    def close(self):
        if self.daily:
            self.daily.leave()
        self.library.close()

    def move(self, session: Session):
        with suppress(MoveRefused):
            session.play(self.rng.choice(CUBE.moves))

    def play_freely(self):
        for _ in range(6):
            self.move(self.play.session)
        self.truth.best = max(self.truth.best, self.play.session.state.score)

    def solve(self):
        puzzle, truth = self.rng.choice(PUZZLES), self.truth
        session = PuzzleSession(puzzle, self.library, restart=True)
        if hinted := self.rng.random() < 0.4:
            session.ask_for_hint()
        detour = acts("row1-left row1-right") * self.rng.randrange(4)
        for action in (*detour, *puzzle.solution):
            session.play(action)
        for table in (truth.fewest, truth.unhinted)[: 2 - hinted]:
            table[puzzle.id] = min(table.get(puzzle.id, 99), session.state.moves)

    def end_a_rated_puzzle(self):
        puzzle, points = self.rng.choice(PUZZLES), self.rng.choice([0, 0.5, 1])
        self.run.end(puzzle, points)
        self.truth.rated.setdefault(puzzle.fingerprint, points)

    def play_the_daily(self):
        if not self.daily:
            with suppress(GameUnavailable):
                self.daily = DailySession(self.rng.choice(DAYS), self.library)
        if not (daily := self.daily):
            return
        now = daily.game.card.id, daily.state.moves, daily.finished
        assert self.truth.attempts.setdefault(daily.day, now) == now
        self.move(daily)
        if self.rng.random() < 0.15 and not daily.finished:
            daily.give_up()
        self.truth.attempts[daily.day] = daily.game.card.id, daily.state.moves, daily.finished
        if daily.finished or self.rng.random() < 0.4:
            daily.leave()
            self.daily = None


@pytest.mark.parametrize("seed", range(6))
def test_every_result_is_settled_against_the_store(home, seed):
    rng, truth = random.Random(seed), Truth()
    windows = [Window(home, rng, truth) for _ in range(2)]
    steps = [
        Window.play_freely,
        Window.solve,
        Window.end_a_rated_puzzle,
        *[Window.play_the_daily] * 2,
    ]
    for _ in range(60):
        which = rng.randrange(2)
        if rng.random() < 0.05:
            windows[which].close()
            windows[which] = Window(home, rng, truth)
        windows[which].library.refresh()
        rng.choice(steps)(windows[which])
        windows[which].library.flush()
    for window in rng.sample(windows, 2):
        window.close()

    with Library(home) as library:
        assert library.results(PuzzleResult) == {
            id: (moves, truth.unhinted.get(id)) for id, moves in truth.fewest.items()
        }
        rated = library.results(EndlessResult)
        assert {key: each.points for key, each in rated.items()} == truth.rated
        assert {
            day: (each.game, each.finished) for day, each in daily_results(library).items()
        } == {day: (game, finished) for day, (game, _, finished) in truth.attempts.items()}
        assert library.best(MAIN) == truth.best
