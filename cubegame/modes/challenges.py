"""The challenges that a player has opened and sent, and how far they have got with each.

A day's scramble is played as that day's attempt, Survival as a run on the same seed, and all else
in a `ChallengeSession`.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple, Protocol
from zlib import crc32

from cubegame.game.challenge import Aid, Challenge, Kind, Task, game_challenge
from cubegame.game.game_file import GameFileError, read_game_text
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import (
    AnyResult,
    ChallengeTry,
    DailyResult,
    OpenedChallenge,
    SurvivalResult,
)
from cubegame.game.scramble import day_of
from cubegame.game.share_code import challenge_code
from cubegame.modes.daily import goal_of
from cubegame.rules.state import WINNING_TILE
from cubegame.storage.library import Library

_ON_SCREEN = "challenge_on_screen"
_SENT = "challenge_sent:"
_MOST_LISTED = 10  # each has to be replayed


class Results(Protocol):
    """The library, or what the command line has read of the store."""

    def results(self, kind: type[AnyResult]) -> dict[str, AnyResult]: ...


class Played(NamedTuple):
    """What the player has done from a challenge's start."""

    under_way: bool = False
    ended: bool = False  # at least once, so the sender's moves spoil nothing


def day_played_as(task: Task, store: Results) -> date | None:
    """The day whose attempt this is. A day that was played as a sprint had another cube."""
    result = store.results(DailyResult).get(str(task.day))
    return None if result and result.kind == "sprint" else task.day


def is_early(task: Task, store: Results, today: date) -> bool:
    """Whether it is the scramble of a day to come, as from a friend further east."""
    return bool(task.day and task.day > today and str(task.day) not in store.results(DailyResult))


def runs_on(seed: int, store: Results) -> list[str]:
    """The ids of the runs on that seed, in the order in which they were begun."""
    runs = store.results(SurvivalResult)
    ids = (run_id for run_id, each in runs.items() if each.seed == seed)
    return sorted(ids, key=lambda run_id: runs[run_id].started)


def played(task: Task, store: Results) -> Played:
    if task.kind is Kind.SURVIVAL:
        ends = [store.results(SurvivalResult)[each].finished for each in runs_on(task.seed, store)]
        return Played(not all(ends), any(ends))
    if day := day_played_as(task, store):
        attempt = store.results(DailyResult).get(day.isoformat())
        return Played(not attempt.finished, attempt.finished) if attempt else Played()
    own = store.results(ChallengeTry).get(task.id)
    return Played(not own.finished, own.finished or own.number > 1) if own else Played()


def rival_at(task_id: str, library: Library) -> Challenge | None:
    """The challenge that was last opened for that task."""
    opened = library.results(OpenedChallenge).get(task_id)
    challenge = _read(opened.code) if opened else None
    return challenge if challenge and challenge.task.id == task_id else None


def note_opened(challenge: Challenge, library: Library) -> None:
    task_id = challenge.task.id
    former = library.results(OpenedChallenge).get(task_id)
    opened = max(time.time(), former.opened + 1 if former else 0)  # whatever the clock says
    library.offer(task_id, OpenedChallenge(opened, challenge_code(challenge)))
    library.save_now()


def note_sent(challenge: Challenge, library: Library) -> None:
    """Keeps the player's side, so that an answer can be set against it."""
    task = challenge.task
    library.remember(_SENT + task.id, _digest(challenge))
    former = library.results(ChallengeTry).get(task.id, ChallengeTry(0, finished=True))
    if former.finished and not (task.kind is Kind.SURVIVAL or day_played_as(task, library)):
        actions = bytes(action.byte for action in challenge.actions).hex()
        own = ChallengeTry(former.number + 1, True, 0, actions, challenge.aid.value)
        library.offer(task.id, own)


def was_sent(challenge: Challenge, library: Library) -> bool:
    """Whether the player has sent these very moves, and begun no other try since."""
    is_same = library.recall(_SENT + challenge.task.id) == _digest(challenge)
    return is_same and not played(challenge.task, library).under_way


def waiting(library: Library) -> list[Challenge]:
    """Of the latest challenges, those that are still to be played out. The newest comes first."""
    latest = sorted(library.results(OpenedChallenge).values(), reverse=True)[:_MOST_LISTED]
    challenges = filter(None, (_read(each.code) for each in latest))
    return [each for each in challenges if played(each.task, library) != Played(ended=True)]


def challenge_on_screen(library: Library) -> Challenge | None:
    """The one whose `ChallengeSession` was under way when the window closed."""
    task_id = library.recall(_ON_SCREEN)
    if task_id and not library.is_complete:
        library.refresh()  # a launch reads only the newest results
    challenge = rival_at(task_id, library) if task_id else None
    return challenge if challenge and played(challenge.task, library).under_way else None


def note_challenge_on_screen(library: Library, task_id: str | None) -> None:
    if task_id != library.recall(_ON_SCREEN):
        library.remember(_ON_SCREEN, task_id)


def challenge_maker(
    game: KeptGame, store: Results, aid: Aid = Aid.NONE
) -> Callable[[], Challenge] | None:
    """None unless the game has a result. Making the challenge can raise Unreadable."""
    card, start, state = game.card, game.timeline.start, game.state
    attempts = store.results(DailyResult).values()
    attempt = next((each for each in attempts if each.game == card.id), None)
    goal = goal_of(game)
    if attempt:  # it had no help, whatever a review has noted since
        ended = attempt.finished and (state.moves or not attempt.moves)  # or else it was deleted
        return partial(game_challenge, game.timeline, goal, aid) if ended else None
    if goal and str(day_of(start.seed)) in store.results(DailyResult):
        aid |= Aid.SECOND_TRY
    if not (goal or state.over):
        goal = WINNING_TILE
    is_made = goal is not None and max(start.tiles) < goal <= max(state.tiles)
    return partial(_of_game, game, goal, aid) if state.moves and (is_made or state.over) else None


def _of_game(game: KeptGame, goal: int | None, aid: Aid) -> Challenge:
    card, challenge = game.card, game_challenge(game.timeline, goal)
    at_goal = card.milestones.get(goal or 0) if card.milestones_stand else None
    help_came_later = at_goal is not None and at_goal == challenge.result
    if card.origin == "coach" or (card.helped and not help_came_later):
        aid |= Aid.HELP
    if card.origin == "file" or (card.origin == "set-up" and card.seconds is None):
        aid |= Aid.FROM_FILE
    return challenge._replace(aid=aid)


def _digest(challenge: Challenge) -> int:
    return crc32(challenge_code(challenge).encode())


@lru_cache(maxsize=2 * _MOST_LISTED)
def _read(code: str) -> Challenge | None:
    """None if a newer release wrote it."""
    with suppress(GameFileError):
        return read_game_text(code).challenge
    return None
