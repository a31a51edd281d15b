"""Puzzles: a goal tile to make from a given cube, and the chapters that come with the game."""

import tomllib
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from cubegame.game.file_contents import is_set_up
from cubegame.game.game_file import GameFile, read_game_file
from cubegame.game.kept_game import KeptGame
from cubegame.game.question import Question, Route
from cubegame.game.results import PuzzleResult
from cubegame.game.session import Change, News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.state import State
from cubegame.rules.step import apply
from cubegame.shipped import shipped_folder
from cubegame.storage.library import Library

FOLDER = shipped_folder("puzzles", Path(__file__).resolve().parent / "chapters")


class Puzzle(NamedTuple):
    id: str | None  # progress is saved under it; a player's own file has none
    title: str
    idea: str
    start: State
    goal: int
    par: int | None
    solution: tuple[Action, ...]

    @property
    def fingerprint(self) -> str:
        """The same for the same task, in every window and release."""
        start = self.start
        task = (start.tiles, start.edge_merges, start.new_tiles, start.seed, self.goal)
        return blake2b(repr(task).encode(), digest_size=8).hexdigest()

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

    def earns_a_star(self, result: PuzzleResult | None) -> bool:
        return bool(result and result.unhinted and self.par and result.unhinted <= self.par)


def _progress_key(puzzle: Puzzle, slot: str | None = None) -> str:
    return f"puzzle_progress:{slot or puzzle.id or puzzle.fingerprint}"


def is_under_way(puzzle: Puzzle, library: Library) -> bool:
    progress = library.recall(_progress_key(puzzle))
    return bool(progress and progress["actions"])


class PuzzleSession(Session):
    """It has a game of its own, so the saved game never notices, and goes on where it was left.

    Puzzles that share a `slot` share one place in the store for that.
    """

    def __init__(
        self, puzzle: Puzzle, library: Library, restart: bool = False, slot: str | None = None
    ) -> None:
        super().__init__(KeptGame(Timeline(puzzle.start), "puzzle"), puzzle.policy())
        self.puzzle, self._library, self._key = puzzle, library, _progress_key(puzzle, slot)
        self.hinted = False
        progress = library.recall(self._key, fresh=True)
        if progress and progress["of"] == puzzle.fingerprint:
            self.hinted = progress["hinted"] and not (restart and self._restarts_clean())
            for name in [] if restart else progress["actions"]:
                self.game.play(ACTION_NAMED[name])
        if restart:
            self._note_progress()

    def ask_for_hint(self) -> tuple[Question, News]:
        if not self.finished:
            self.hinted = True
            self._note_progress()
        return super().ask_for_hint()

    def _restarts_clean(self) -> bool:
        """Whether a new attempt can earn what a hint has cost this one."""
        return True

    def _changed(self, change: Change) -> Change:
        if News.GOAL in change.news:
            self._note_solved()
        self._note_progress()
        return super()._changed(change)

    def _note_solved(self) -> None:
        moves = self.state.moves
        if self.puzzle.id:
            self._library.offer(self.puzzle.id, PuzzleResult(moves, None if self.hinted else moves))

    def _note_progress(self) -> None:
        actions = [action.name for action in self.game.timeline.actions]
        progress = {"of": self.puzzle.fingerprint, "actions": actions, "hinted": self.hinted}
        is_open = (self.state.moves or self.hinted) and not self.reached_goal
        self._library.remember(self._key, progress if is_open else None)


class Chapter(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]


def puzzle_from(file: GameFile, id: str | None = None, idea: str = "") -> Puzzle:
    """The puzzle starts where the file's actions end."""
    if file.goal is None:
        raise ValueError("a puzzle needs a goal")
    start = file.timeline.state._replace(moves=0, score=0)
    return Puzzle(id, file.title or "Puzzle", idea, start, file.goal, file.par, file.solution)


@cache
def chapters() -> tuple[Chapter, ...]:
    contents = tomllib.loads((FOLDER / "_chapters.toml").read_text(encoding="utf-8"))
    return tuple(
        Chapter(title, tuple(_load(id, idea) for id, idea in ideas.items()))
        for title, ideas in contents.items()
    )


def all_puzzles() -> list[Puzzle]:
    return [puzzle for chapter in chapters() for puzzle in chapter.puzzles]


def puzzle_after(puzzle: Puzzle) -> Puzzle | None:
    """None after the last one, and after a player's own."""
    if puzzle.id is None:
        return None
    puzzles = all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)


def _load(id: str, idea: str) -> Puzzle:
    return puzzle_from(read_game_file(FOLDER / f"{id}.toml"), id, idea)
