"""The puzzles and set-up boards that a player has made or was sent."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cubegame.game.formats.game_file import GameFile, GameFileError, read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.modes.puzzle.task import Puzzle, puzzle_from
from cubegame.storage.library import Library

_LONGEST_SOLUTION = 1000  # actions; a longer one would hold up the frame that reads it


class MyPuzzle(NamedTuple):
    """One of My puzzles."""

    id: str
    file: GameFile
    sent: bool

    @property
    def puzzle(self) -> Puzzle | None:
        """None for a set-up board."""
        return puzzle_from(self.file) if self.file.goal else None


class MyPuzzles:
    """The collection, by id."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def ids(self) -> list[str]:
        """The newest first."""
        stored = self._library.entries(OwnPuzzle)
        kept = (id for id, each in stored.items() if each.code)
        return sorted(kept, key=lambda id: (stored[id].begun, id), reverse=True)

    def get(self, id: str | None) -> MyPuzzle | None:
        """None if there is no such one, or if a newer release wrote it."""
        stored = self._library.entries(OwnPuzzle).get(id or "")
        file = _read(stored.code) if stored and stored.code else None
        return MyPuzzle(id, file, stored.sent) if id and stored and file else None

    def all(self) -> list[MyPuzzle]:
        return [*filter(None, map(self.get, self.ids()))]

    def save(self, id: str, file: GameFile, sent: bool = False) -> None:
        self._write(id, code_for(file), sent)

    def keep(self, puzzle: Puzzle) -> None:
        """Adds a puzzle that came from a code or a file, unless it is here already."""
        file = puzzle.as_file()
        if len(file.solution) > _LONGEST_SOLUTION:
            file = replace(file, solution=())
        task = puzzle_from(file).fingerprint
        if all(each.fingerprint != task for kept in self.all() if (each := kept.puzzle)):
            self.save(task, file, sent=True)

    def remove(self, id: str) -> None:
        if id in self._library.entries(OwnPuzzle):
            self._write(id, "", False)

    def _write(self, id: str, code: str, sent: bool) -> None:
        stored = self._library.entries(OwnPuzzle).get(id) or OwnPuzzle(0, "")
        if stored.code != code:
            begun = stored.begun if stored.code else time.time()
            self._library.enter(id, stored.changed_to(code)._replace(begun=begun, sent=sent))


@lru_cache(maxsize=2048)
def _read(code: str) -> GameFile | None:
    with suppress(GameFileError):
        return read_game_text(code)
    return None
