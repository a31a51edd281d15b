"""Puzzles: a goal tile to make from a given cube, and the chapters that come with the game."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cubegame.game.game_file import GameFile, read_game_file
from cubegame.game.kept_game import KeptGame
from cubegame.game.question import Route
from cubegame.game.results import PuzzleResult
from cubegame.game.session import Change, News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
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


class PuzzleSession(Session):
    """It has a game of its own, so the saved game never notices."""

    def __init__(self, puzzle: Puzzle, library: Library) -> None:
        super().__init__(KeptGame(Timeline(puzzle.start), "puzzle"), puzzle.policy())
        self.puzzle, self._library = puzzle, library

    def _changed(self, change: Change) -> Change:
        if News.GOAL in change.news and self.puzzle.id:
            self._library.offer(self.puzzle.id, PuzzleResult(self.state.moves, self.state.moves))
        return super()._changed(change)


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
