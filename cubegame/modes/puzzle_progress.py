"""The fewest moves in which each puzzle has been solved."""

from cubegame.modes.puzzles import Puzzle
from cubegame.storage.library import Library


class PuzzleProgress:
    """Each puzzle has its own key, so two windows keep each other's solved puzzles."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def fewest_moves(self, puzzle: Puzzle) -> int | None:
        moves = self._library.recall(_key(puzzle)) if puzzle.id else None
        return moves if type(moves) is int and moves > 0 else None

    def solved(self, puzzle: Puzzle) -> bool:
        return self.fewest_moves(puzzle) is not None

    def solved_at_par(self, puzzle: Puzzle) -> bool:
        moves = self.fewest_moves(puzzle)
        return moves is not None and puzzle.par is not None and moves <= puzzle.par

    def note(self, puzzle: Puzzle, moves: int) -> None:
        fewest = self.fewest_moves(puzzle)
        if puzzle.id and (fewest is None or moves < fewest):
            self._library.remember(_key(puzzle), moves)


def _key(puzzle: Puzzle) -> str:
    return f"puzzle:{puzzle.id}"
