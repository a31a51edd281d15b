"""Puzzles: a goal tile to make from a given cube, and the chapters that come with the game."""

import tomllib
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from cubegame.coach.made_titles import MadeTitle
from cubegame.game.file_contents import is_set_up
from cubegame.game.game_file import GameFile
from cubegame.game.kept_game import KeptGame
from cubegame.game.question import Question, Route
from cubegame.game.results import OwnResult, PuzzleResult
from cubegame.game.scorecard import new_id
from cubegame.game.session import Change, News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import CUBE
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused, apply
from cubegame.shipped import shipped_folder
from cubegame.storage.library import Library
from cubegame.wording import tr

FOLDER = shipped_folder("puzzles", Path(__file__).resolve().parent / "chapters")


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


class Puzzle(NamedTuple):
    id: str | None  # progress is saved under it; only those of the chapters have one
    title: str  # empty if its file has none
    idea: str
    start: State
    goal: int
    par: int | None
    solution: tuple[Action, ...]

    @property
    def fingerprint(self) -> str:
        """A name that is the same for the same task, in every window and release."""
        start = self.start
        task = (start.tiles, start.edge_merges, start.new_tiles, start.seed, self.goal)
        # How far the deal has got fixes the tiles to come. Results are stored only for puzzles
        # that deal none, whose fingerprints must not change.
        deal = (start.dealt,) if start.new_tiles and start.dealt else ()
        return blake2b(repr(task + deal).encode(), digest_size=8).hexdigest()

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

    def policy(self) -> Policy:
        return Policy(self.goal, par=self.par, route=self.route())

    def outcome(self, moves: int) -> Outcome:
        if not self.par:
            return Outcome.NO_PAR
        if moves == self.par:
            return Outcome.AT_PAR
        return Outcome.OVER_PAR if moves > self.par else Outcome.UNDER_PAR

    def earns_a_star(self, result: PuzzleResult | OwnResult | None) -> bool:
        return bool(result and result.unhinted and self.par and result.unhinted <= self.par)


_PROGRESS = "puzzle_progress:"
# An id that is new whenever a hint is taken. It is kept apart from the progress, which every move
# in every window overwrites.
_LAST_HINT = "puzzle_hint:"
_LAST_RULE = "puzzle_rule"


def actions_so_far(puzzle: Puzzle, library: Library, slot: str | None = None) -> list[Action]:
    """Those of the attempt that is under way."""
    progress = library.recall(_PROGRESS + (slot or puzzle.id or puzzle.fingerprint))
    names = progress["actions"] if progress and progress["of"] == puzzle.fingerprint else []
    return [ACTION_NAMED[name] for name in names if name in ACTION_NAMED]


def best_result(puzzle: Puzzle, library: Library) -> PuzzleResult | OwnResult | None:
    if puzzle.id:
        return library.results(PuzzleResult).get(puzzle.id)
    return library.results(OwnResult).get(puzzle.fingerprint)


def mark_of(puzzle: Puzzle, library: Library) -> Mark:
    if result := best_result(puzzle, library):
        return Mark.STARRED if puzzle.earns_a_star(result) else Mark.SOLVED
    return Mark.UNDER_WAY if actions_so_far(puzzle, library) else Mark.UNTRIED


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


class PuzzleSession(Session):
    """An attempt at a puzzle, which goes on where it was left and is never among the past games.

    Puzzles that share a `slot` share one place in the store for their progress.
    """

    restart_forgets_hints = True

    def __init__(
        self, puzzle: Puzzle, library: Library, restart: bool = False, slot: str | None = None
    ) -> None:
        super().__init__(KeptGame(Timeline(puzzle.start), "puzzle"), puzzle.policy())
        self.puzzle, self._library = puzzle, library
        self._slot = slot or puzzle.id or puzzle.fingerprint
        self.solved_with_hint = False
        self._took_hint = False
        self._hint_before = self._last_hint()  # as it was when this attempt began
        progress = library.recall(_PROGRESS + self._slot)
        if progress and progress["of"] == puzzle.fingerprint:
            if not (restart and self.restart_forgets_hints):
                self._take_over_hints(progress)
            if not restart and not self._resume(progress):
                self._note_progress()
        elif not restart:
            self._resume_under_former_fingerprint()
        if restart:
            self._note_progress()

    @property
    def hinted(self) -> bool:
        """Whether a hint was taken during this attempt, in this window or another."""
        return self._took_hint or self._last_hint() != self._hint_before

    @property
    def earned_star(self) -> bool:
        """Whether the solution on the board is worth one."""
        at_par = self.puzzle.outcome(self.state.moves) in (Outcome.AT_PAR, Outcome.UNDER_PAR)
        return at_par and not self.solved_with_hint

    def ask_for_hint(self) -> tuple[Question, News]:
        if not self.finished:
            self._took_hint = True
            self._remember(_LAST_HINT + self._slot, new_id())
            self._note_progress()
        return super().ask_for_hint()

    def _last_hint(self) -> str | None:
        hint: str | None = self._library.recall(_LAST_HINT + self._slot)
        return hint

    def _take_over_hints(self, progress: dict[str, Any]) -> None:
        self._took_hint, self._hint_before = progress["hinted"], progress.get("hint_before")

    def _resume(self, progress: dict[str, Any]) -> bool:
        """Plays the stored actions. False, with none played, if they do not fit the puzzle."""
        game = KeptGame(Timeline(self.puzzle.start), "puzzle")
        try:
            for name in progress["actions"]:
                if self.puzzle.is_solved(game.play(ACTION_NAMED[name]).after):
                    return False  # only an unsolved attempt is ever stored
        except (MoveRefused, KeyError, ValueError):
            return False
        self.game = game
        return True

    def _resume_under_former_fingerprint(self) -> None:
        """Moves progress over from the releases whose fingerprints left the deal out."""
        former = self.puzzle._replace(start=self.puzzle.start._replace(dealt=0)).fingerprint
        progress = self._library.recall(_PROGRESS + former)
        if progress and "hint_before" not in progress and self._resume(progress):
            self._take_over_hints(progress)
            self._remember(_PROGRESS + former, None)
            self._note_progress()

    def _changed(self, change: Change) -> Change:
        if News.GOAL in change.news:
            self.solved_with_hint = self.hinted
            self._note_solved()
        self._note_progress()
        return super()._changed(change)

    def _note_solved(self) -> None:
        moves, id = self.state.moves, self.puzzle.id
        result = PuzzleResult(moves, None if self.hinted else moves)
        self._library.offer(id or self.puzzle.fingerprint, result if id else OwnResult(*result))

    def _note_progress(self) -> None:
        progress = {
            "of": self.puzzle.fingerprint,
            "actions": [action.name for action in self.game.timeline.actions],
            "hinted": self.hinted,
            "hint_before": self._hint_before,
        }
        is_open = (self.state.moves or self.hinted) and not self.reached_goal
        self._remember(_PROGRESS + self._slot, progress if is_open else None)

    def _remember(self, key: str, value: object) -> None:
        self._library.remember(key, value)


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
