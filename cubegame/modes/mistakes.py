"""The mistakes that are kept for practice, and which of them are due."""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256

from cubegame.coach.costs import MISTAKE
from cubegame.coach.judging import Verdict
from cubegame.coach.review.summary import Mistake, PlayedMove, mistake_in
from cubegame.game.keeping.entries import KeptMistake
from cubegame.rules.actions import ACTION_NAMED
from cubegame.rules.board import BOARDS
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State
from cubegame.storage.library import Library

FROM_A_REVIEW = 3
MOST_OPEN = 12  # a few minutes of practice


class Quiz:
    """Some mistakes as questions, and whether the player found each answer at first try."""

    def __init__(self, library: Library, mistakes: list[Mistake], today: date) -> None:
        self.mistakes = mistakes
        self.found: dict[int, bool] = {}  # by the question's index
        self._library, self._today = library, today

    def note(self, index: int, found: bool) -> None:
        """The first answer stands. A hint is an answer that was not found."""
        if index not in self.found:
            self.found[index] = found
            _note_answer(self._library, self.mistakes[index].played, found, self._today)


def practice_quiz(
    library: Library, judged: Iterable[tuple[PlayedMove, Verdict | None]], today: date
) -> Quiz:
    """The due moves as a quiz. One that this release's coach has nothing against is closed."""
    mistakes = []
    for played, verdict in judged:
        if mistake := mistake_in(played, verdict):
            mistakes.append(mistake)
        else:
            _note_answer(library, played, True, today)
    return Quiz(library, mistakes, today)


def count_due(library: Library, today: date) -> int:
    """Cheap enough for every frame."""
    return len(_due(library, today))


def due_moves(library: Library, today: date) -> list[PlayedMove]:
    """The moves to ask about today, the costliest first."""
    return [_move_of(result) for result in _due(library, today)]


def count_open(library: Library) -> int:
    return len(_open(library)[:MOST_OPEN])


def keep(library: Library, mistakes: Iterable[Mistake], today: date) -> None:
    """Keeps the costliest of one review. Once there are too many, the cheapest of all go."""
    real = (each for each in mistakes if each.verdict.is_mistake)  # a slip is not worth practice
    for mistake in sorted(real, key=lambda each: -each.verdict.cost)[:FROM_A_REVIEW]:
        state, action, goal = mistake.played
        if (name := _fingerprint(mistake.played)) not in library.entries(KeptMistake):
            weight = round(mistake.verdict.cost / MISTAKE[mistake.verdict.unit], 2)
            tiles = " ".join(map(str, state.tiles))
            position = (state.board.name, tiles, state.edge_merges, state.new_tiles)
            result = KeptMistake(*position, goal, action.name, weight, today.isoformat())
            library.enter(name, result)
    for name, result in _open(library)[MOST_OPEN:]:
        library.enter(name, result._replace(closed=True))


def _note_answer(library: Library, played: PlayedMove, found: bool, today: date) -> None:
    """A good move that was found unaided closes a kept mistake. Otherwise it waits for a day."""
    name = _fingerprint(played)
    if result := library.entries(KeptMistake).get(name):
        library.enter(name, result.joined(result._replace(seen=today.isoformat(), closed=found)))


def _open(library: Library) -> list[tuple[str, KeptMistake]]:
    kept = library.entries(KeptMistake).items()
    playable = (each for each in kept if not each[1].closed and each[1].board in BOARDS)
    return sorted(playable, key=lambda each: (-each[1].weight, each[0]))


def _due(library: Library, today: date) -> list[KeptMistake]:
    return [each for _, each in _open(library)[:MOST_OPEN] if each.seen < today.isoformat()]


def _move_of(result: KeptMistake) -> PlayedMove:
    tiles = tuple(map(int, result.tiles.split()))
    state = State(BOARDS[result.board], tiles, 0, result.edge_merges, result.new_tiles)
    return PlayedMove(state, ACTION_NAMED[result.played], result.goal)


def _fingerprint(played: PlayedMove) -> str:
    """Names the question, however the cube is held. It is part of the store's format."""
    state = played.before
    tiles = min([state.tiles[square] for square in held] for held in orientations(state.board))
    parts = (state.board.name, int(state.edge_merges), int(state.new_tiles), played.goal, *tiles)
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]
