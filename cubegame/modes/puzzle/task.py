"""Puzzles: a goal tile to make from a given cube, and the chapters that come with the game."""

import tomllib
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cubegame.coach.made_titles import MadeTitle
from cubegame.game.contests.challenge import Contest, ContestKind, contest_on
from cubegame.game.formats.file_contents import fingerprint_of, is_set_up
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.question import Route
from cubegame.game.session import Change, Policy
from cubegame.game.timeline import Timeline
from cubegame.modes.tasks import RACE, AttemptSession, Report, Task, Today
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import CUBE
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import apply
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import tr, trn

FOLDER = Path(__file__).resolve().parents[1] / "chapters"
_OWN = "own:"  # begins the name of a puzzle outside the chapters
_LAST_RULE = "puzzle_rule"


class Outcome(Enum):
    """How a solution compares with par."""

    NO_PAR = auto()
    OVER_PAR = auto()
    AT_PAR = auto()
    UNDER_PAR = auto()  # a player's own file can state too high a par


class Mark(Enum):
    """How far the player has got with a puzzle."""

    UNTRIED = auto()
    UNDER_WAY = auto()
    SOLVED = auto()
    STARRED = auto()


class Solutions(NamedTuple):
    """A puzzle's best."""

    moves: int  # the fewest
    unhinted: int | None = None  # the fewest without a hint


@dataclass(frozen=True)
class Puzzle(Task):
    id: str | None  # only those of the chapters have one
    title: str  # empty if its file has none
    idea: str
    start: State
    goal: int
    par: int | None
    solution: tuple[Action, ...]

    mode = "puzzle"
    has_cards = True

    @property
    def name(self) -> str:
        return self.id or _OWN + self.fingerprint

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.start, self.goal)

    @cached_property
    def contest(self) -> Contest:
        return contest_on(ContestKind.PUZZLE, self.start, self.goal, self.title, self.par)

    @property
    def policy(self) -> Policy:
        return Policy(self.goal, par=self.par, route=self.route())

    def attempts(self, model: Model) -> list[Attempt]:
        """The same tiles make another puzzle if the deal has got further."""
        starts = (None, self.contest.start)
        return [each for each in super().attempts(model) if each.recording.start in starts]

    def attempts_under_any_name(self, model: Model) -> list[Attempt]:
        """At this puzzle, and at the same one in a chapter or in My puzzles."""
        own = Puzzle(None, "", "", self.start, self.goal, None, ())
        twins = (each for each in all_puzzles() if each.fingerprint == self.fingerprint)
        tasks = {each.key: each for each in (own, *twins, self)}.values()
        return [attempt for task in tasks for attempt in task.attempts(model)]

    def tries(self, model: Model) -> list[Attempt]:
        raced = model.attempts_at(f"{RACE}:{self.contest.id}")
        # One with no time of starting is only the copy of a solution that was sent.
        played = [each for each in raced if each.card.started]
        return played + self.attempts_under_any_name(model)

    def session(self, library: Library, attempt: Attempt | None, today: Today) -> "PuzzleSession":
        return PuzzleSession(self, library, attempt, today)

    def as_file(self) -> GameFile:
        start, set_up = self.start, is_set_up(self.start)
        file = GameFile(Timeline(start), set_up, self.title, self.goal, self.par, self.solution)
        if set_up and start.dealt:  # a file's deal begins anew, which may spoil the solution
            file = replace(file, timeline=Timeline(start._replace(dealt=0)))
            return replace(file, par=None, solution=()) if start.new_tiles else file
        return file

    def is_solved(self, state: State) -> bool:
        return self.goal in state.tiles

    def route(self) -> Route:
        """Each move of the solution with the tiles before it. Empty if it is no solution."""
        state, route = self.start, []
        for action in self.solution:
            if action.is_move:
                route.append((state.tiles, action))
            state = apply(state, action).after
            if state.edge_merges != self.start.edge_merges:
                break  # a player cannot switch the rule
            if self.is_solved(state):
                return tuple(route)
        return ()

    def outcome(self, moves: int) -> Outcome:
        if not self.par:
            return Outcome.NO_PAR
        if moves == self.par:
            return Outcome.AT_PAR
        return Outcome.OVER_PAR if moves > self.par else Outcome.UNDER_PAR

    def solutions(self, model: Model) -> Solutions | None:
        return _solutions_in(self.attempts(model))

    def mark(self, model: Model) -> Mark:
        if best := self.solutions(model):
            has_star = best.unhinted and self.par and best.unhinted <= self.par
            return Mark.STARRED if has_star else Mark.SOLVED
        is_under_way = any(card.moves and not card.ended for card, _ in self.attempts(model))
        return Mark.UNDER_WAY if is_under_way else Mark.UNTRIED

    @classmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        card = attempt.card
        return bool(card.task_name) and card.result != 0 and (card.ended or not card.result)

    @classmethod
    def counted(cls, count: int) -> str:
        return trn("{count} try at a puzzle", "{count} tries at puzzles", count)

    @classmethod
    def report(cls, model: Model) -> Report:
        fields, lines = {}, []
        for name in sorted({card.task_name for card, _ in model.attempts_in(cls.mode)}):
            best = _solutions_in(model.attempts_at(f"{cls.mode}:{name}"))
            if best and not name.startswith(_OWN):
                fields[name] = best._asdict()
                lines.append(f"  {name}: {trn('{count} move', '{count} moves', best.moves)}")
        return Report({"puzzles": fields}, ["Puzzles", *lines] if lines else [])


def _solutions_in(attempts: list[Attempt]) -> Solutions | None:
    solved = [(card.result, card.hinted) for card, _ in attempts if card.result]
    unhinted = min((moves for moves, hinted in solved if not hinted), default=None)
    return Solutions(min(solved)[0], unhinted) if solved else None


def changes_the_rule(puzzle: Puzzle, library: Library, usual: bool) -> bool:
    """Notes that the puzzle is on screen. True if its edge rule is not that of the one before.

    The very first is compared with the `usual` rule, of the player's own games.
    """
    if puzzle.start.board.flat:
        return False
    last = library.recall(_LAST_RULE) or {"of": None, "rule": usual}
    if last["of"] != puzzle.fingerprint:
        rule = puzzle.start.edge_merges
        last = {"of": puzzle.fingerprint, "rule": rule, "changed": rule != last["rule"]}
        library.remember(_LAST_RULE, last)
    return bool(last["changed"])


class PuzzleSession(AttemptSession):
    """An attempt at a puzzle. Only its goal or a restart ends it, since a stuck cube has undo."""

    task: Puzzle

    @property
    def earned_star(self) -> bool:
        """Whether the solution on the board is worth one."""
        at_par = self.task.outcome(self.state.moves) in (Outcome.AT_PAR, Outcome.UNDER_PAR)
        return at_par and not self.card.hinted

    def restarted(self) -> AttemptSession:
        if not self.card.is_blank:
            self.give_up()
        return self.task.begin_again(self.library, self.today)

    def undo(self) -> Change | None:
        """After a solution it begins another attempt, so that the solution stays."""
        if self.card.ended and self.can_undo:
            self._begin()
        return super().undo()

    def _is_over(self) -> bool:
        return self.reached_goal

    def _check_help_is_allowed(self) -> None:
        pass


class Chapter(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]


def puzzle_from(file: GameFile) -> Puzzle:
    """The puzzle that starts where the file's actions end."""
    if file.goal is None:
        raise ValueError("a puzzle needs a goal")
    start = file.timeline.state._replace(moves=0, score=0)
    return Puzzle(None, file.title, "", start, file.goal, file.par, file.solution)


@cache
def chapters() -> tuple[Chapter, ...]:
    contents = tomllib.loads((FOLDER / "_chapters.toml").read_text(encoding="utf-8"))
    return tuple(
        Chapter(title, tuple(_load(id, idea) for id, idea in ideas.items()))
        for title, ideas in contents.items()
    )


def all_puzzles() -> list[Puzzle]:
    return [puzzle for chapter in chapters() for puzzle in chapter.puzzles]


def count_stars(model: Model) -> int:
    return model.worked_out(Puzzle.mode, _stars_of, model)


def _stars_of(attempts: list[Attempt], model: Model) -> int:
    return sum(1 for puzzle in all_puzzles() if puzzle.mark(model) is Mark.STARRED)


def title_in_words(title: str, start: State) -> str:
    """Translates the title of one of the game's own puzzles. A player's stays as it was typed."""
    made = start.seed and not start.new_tiles and title in set(MadeTitle)  # a draft has no seed
    if made or any(
        (each.title, each.start.tiles) == (title, start.tiles) for each in all_puzzles()
    ):
        return tr(title)
    return title


def puzzle_after(puzzle: Puzzle) -> Puzzle | None:
    """The next in the chapters. None after the last one, and after a player's own."""
    if puzzle.id is None:
        return None
    puzzles = all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)


def _load(id: str, idea: str) -> Puzzle:
    """Takes the file on trust, since the checks that a player's file gets would delay Home."""
    keys = tomllib.loads((FOLDER / f"{id}.toml").read_text(encoding="utf-8"))
    tiles = [0] * len(CUBE.squares)
    for face, squares in CUBE.face_squares.items():
        for square, tile in zip(squares, chain(*keys.get(face, ())), strict=False):
            tiles[square] = tile
    start = starting_state(0, keys.get("edge_merges", True), tiles, new_tiles=False)
    solution = tuple(ACTION_NAMED[name] for name in keys["solution"].split())
    return Puzzle(id, keys["title"], idea, start, keys["goal"], keys["par"], solution)
