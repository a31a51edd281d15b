"""An endless puzzle as a task, what it can still earn, and the rating that the attempts give."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from cubegame.game.formats.game_file import GameFileError, read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.game.keeping.attempt import Attempt, in_progress
from cubegame.modes.endless.rating import FULL, HALF, NOTHING, Rated, ratings
from cubegame.modes.puzzle.task import Puzzle, PuzzleSession, puzzle_from
from cubegame.modes.tasks import Report, Today
from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, Tiles
from cubegame.rules.step import MoveRefused, apply
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import trn

_FEWEST_TELLING = 4  # tiles; a position of fewer turns up elsewhere by chance
_HIGHEST_PAR = 100


@dataclass(frozen=True)
class RatedPuzzle(Puzzle):
    """Its attempts note its `code`, and `tried` once a copy is out. One notes what it earned."""

    mode = "endless"
    has_cards = False

    @property
    def name(self) -> str:
        return self.fingerprint

    def notes(self) -> dict[str, Any]:
        return {"code": code_for(self.as_file())}

    def session(self, library: Library, attempt: Attempt | None, today: Today) -> "EndlessSession":
        return EndlessSession(self, library, attempt, today)

    def worth(self, model: Model) -> float:
        """The most that it can still earn, after all that was tried."""
        cards = [card for card, _ in self.attempts(model)]
        if any(card.hinted for card in cards):
            return NOTHING
        touched = [card for card in cards if not card.is_blank]
        if len(touched) > 1 or any(card.helped or card.notes.get("tried") for card in cards):
            return HALF
        for card in touched:
            least_moves = card.result or card.moves + 1
            if least_moves > (self.par or 0) or (card.ended and not card.result):
                return HALF
        return FULL

    @classmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        from cubegame.storage.transfer.checks import checked_day, fits  # not for a launch

        card, notes = attempt.card, attempt.card.notes
        if "points" not in notes:
            return card.ended or _is_code_of(card.task_name, notes["code"])
        rated = _rated_in(notes)
        checked_day(rated.day)
        are_whole = fits(rated.number, int) and fits(rated.par, int)
        return are_whole and rated.par <= _HIGHEST_PAR and rated.points <= FULL

    @classmethod
    def counted(cls, count: int) -> str:
        return trn("{count} try at an endless puzzle", "{count} tries at endless puzzles", count)

    @classmethod
    def report(cls, model: Model) -> Report:
        history = rating_history(model)
        if len(history) == 1:
            return Report({"rating": None}, [])
        played = trn("{count} puzzle", "{count} puzzles", len(history) - 1)
        lines = ["Endless puzzles", f"  rating {history[-1]} after {played}"]
        return Report({"rating": history[-1]}, lines)


class EndlessSession(PuzzleSession):
    """An attempt at an endless puzzle. The first solution is rated, by all that came before it."""

    task: RatedPuzzle
    rating_change: int | None = None  # once this session has had the puzzle rated

    @property
    def is_rated(self) -> bool:
        return self.task.name in rated_puzzles(self.library)

    @property
    def worth(self) -> float:
        return self.task.worth(self.library)

    @property
    def earned_star(self) -> bool:
        rated = rated_puzzles(self.library).get(self.task.name)
        return bool(rated and rated.points == FULL) and super().earned_star

    def skip(self) -> None:
        """A puzzle that is left unsolved counts as failed."""
        self._rate(NOTHING)
        self.give_up()

    def let_copy_out(self) -> None:
        """What is done with a copy outside this window cannot be known."""
        self.note(tried=True)

    def _end(self) -> None:
        if self.reached_goal:
            self._rate(self.worth)
        super()._end()

    def _rate(self, points: float) -> None:
        if not self.is_rated:
            done, before = rated_puzzles(self.library), rating_history(self.library)[-1]
            rated = Rated(len(done) + 1, self.today().isoformat(), self.task.par or 0, points)
            self.card.notes |= rated._asdict()
            self.rating_change = ratings([*done.values(), rated])[-1] - before


@lru_cache(maxsize=32)
def read_puzzle(code: str) -> RatedPuzzle:
    puzzle = puzzle_from(read_game_text(code))
    return RatedPuzzle(
        None, puzzle.title, "", puzzle.start, puzzle.goal, puzzle.par, puzzle.solution
    )


def rated_puzzles(model: Model) -> dict[str, Rated]:
    """By fingerprint."""
    return model.worked_out(RatedPuzzle.mode, _rated_of)


def rating_history(model: Model) -> list[int]:
    """The rating before the first puzzle and after each."""
    return model.worked_out(RatedPuzzle.mode, _ratings_of, model)


def in_play(model: Model) -> RatedPuzzle | None:
    """The puzzle that the player has been shown, until it is rated."""
    attempt = model.worked_out(RatedPuzzle.mode, _attempt_in_play)
    return attempt and read_puzzle(attempt.card.notes["code"])


def notice_copy(state: State, library: Library) -> bool:
    """Call it with what another board shows. True if that has just ended the puzzle's worth.

    A copy counts as a hint: on any other board, moves can be tried and the coach can be asked.
    It may be turned, and part of the way along the player's moves or the solution.
    """
    attempt, puzzle = library.worked_out(RatedPuzzle.mode, _attempt_in_play), in_play(library)
    if not (attempt and puzzle and state.board is puzzle.start.board):
        return False
    if sum(state.tiles) != sum(puzzle.start.tiles):  # which no move changes
        return False
    if puzzle.worth(library) == NOTHING:
        return False
    lines = puzzle.solution, attempt.recording.actions
    later = (each for line in lines for each in _after_each_move(puzzle, line))
    telling = (each for each in later if sum(map(bool, each.tiles)) >= _FEWEST_TELLING)
    if _upright(state) not in map(_upright, (puzzle.start, *telling)):
        return False
    library.put(attempt._replace(card=replace(attempt.card, helped=True, hinted=True)), attempt)
    library.save_now()
    return True


def _rated_in(notes: dict[str, Any]) -> Rated:
    return Rated(*(notes[name] for name in Rated._fields))


def _rated_of(attempts: list[Attempt]) -> dict[str, Rated]:
    """Of a puzzle that two computers have rated, the better ending stands."""
    found = [
        (card.task_name, _rated_in(card.notes)) for card, _ in attempts if "points" in card.notes
    ]
    return dict(sorted(found, key=lambda each: (each[1].points, each[1])))


def _ratings_of(attempts: list[Attempt], model: Model) -> list[int]:
    return ratings(rated_puzzles(model).values())


def _attempt_in_play(attempts: list[Attempt]) -> Attempt | None:
    rated = {card.task for card, _ in attempts if "points" in card.notes}
    return in_progress(each for each in attempts if each.card.task not in rated)


def _is_code_of(fingerprint: str, code: str) -> bool:
    with suppress(GameFileError):
        return read_puzzle(code).fingerprint == fingerprint
    return False


def _after_each_move(puzzle: Puzzle, actions: Iterable[Action]) -> Iterator[State]:
    state = puzzle.start
    with suppress(MoveRefused):
        for action in actions:
            state = apply(state, action).after
            if action.is_move:
                yield state


@lru_cache(maxsize=64)
def _upright(state: State) -> Tiles:
    """The same tiles, however the board is held."""
    return min(tuple(state.tiles[n] for n in way) for way in orientations(state.board))
