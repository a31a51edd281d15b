"""Where the player stands with a challenge, and making one of their own."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple
from zlib import crc32

from cubegame.game.contests.challenge import Aid, Challenge, Contest, game_challenge
from cubegame.game.formats.share_code import challenge_code
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.timeline import Recording
from cubegame.modes.catalogue import task_for
from cubegame.modes.race import Race
from cubegame.modes.rivals import latest_rivals
from cubegame.modes.tasks import aid_of
from cubegame.rules.state import WINNING_TILE
from cubegame.storage.library import Library
from cubegame.storage.model import Model

_SENT = "challenge_sent:"


class Played(NamedTuple):
    """What the player has done from a challenge's start."""

    under_way: bool = False
    ended: bool = False  # at least once, so the sender's moves spoil nothing


def played(contest: Contest, model: Model) -> Played:
    cards = [card for card, _ in task_for(contest).attempts(model)]
    touched = [card for card in cards if not card.is_blank] or cards
    return Played(not all(card.ended for card in touched), any(card.ended for card in touched))


def is_early(contest: Contest, model: Model, today: date) -> bool:
    """Whether it is the scramble of a day to come, as from a friend further east."""
    task = task_for(contest)
    return task.opens_on() > today and not task.attempts(model)


def note_sent(challenge: Challenge, library: Library) -> None:
    """Keeps the player's side, so that an answer can be set against it."""
    task = task_for(challenge.contest)
    library.remember(_SENT + challenge.contest.id, _digest(challenge))
    is_new = all(
        card.ended and card.result != challenge.result for card, _ in task.attempts(library)
    )
    if isinstance(task, Race) and is_new:
        # It counts as the very first try, since its own aid tells of those before it.
        board = task.contest.start.board
        card = Scorecard(board=board, origin="puzzle", started=0.0, played=0.0, task=task.key)
        card.begun, card.ended, card.result = bool(challenge.actions), True, challenge.result
        card.notes = {"aid": challenge.aid.value}
        library.put(Attempt(card, Recording.of(challenge.actions)), None)


def was_sent(challenge: Challenge, model: Model) -> bool:
    """Whether the player has sent these very moves, and begun no other try since."""
    is_same = model.recall(_SENT + challenge.contest.id) == _digest(challenge)
    return is_same and not played(challenge.contest, model).under_way


def waiting(model: Model) -> list[Challenge]:
    """Of the latest challenges, those that are still to be played out. The newest comes first."""
    return [
        each for each in latest_rivals(model) if played(each.contest, model) != Played(ended=True)
    ]


def challenge_maker(game: KeptGame, model: Model) -> Callable[[], Challenge] | None:
    """None unless the game has a result. Making the challenge can raise Unreadable."""
    card, start, state, goal = game.card, game.timeline.start, game.state, game.card.goal
    if card.task:
        has_its_moves = state.moves or not card.result
        aid = aid_of(card, model.attempts_at(card.task))
        is_ready = card.ended and has_its_moves
        return partial(game_challenge, game.timeline, goal, aid) if is_ready else None
    if not (goal or state.over):
        goal = WINNING_TILE
    is_made = goal is not None and max(start.tiles) < goal <= max(state.tiles)
    return partial(_of_game, game, goal, model) if state.moves and (is_made or state.over) else None


def _of_game(game: KeptGame, goal: int | None, model: Model) -> Challenge:
    card, challenge, aid = game.card, game_challenge(game.timeline, goal), Aid.NONE
    at_goal = card.milestones.get(goal or 0) if card.milestones_stand else None
    help_came_later = at_goal is not None and at_goal == challenge.result
    if card.origin == "coach" or (card.helped and not help_came_later):
        aid |= Aid.HELP
    if card.origin == "file" or (card.origin == "set-up" and card.seconds is None):
        aid |= Aid.FROM_FILE
    is_practice = challenge.contest.day and task_for(challenge.contest).attempts(model)
    if is_practice or card.notes.get("restarted"):
        aid |= Aid.SECOND_TRY
    return challenge._replace(aid=aid)


def _digest(challenge: Challenge) -> int:
    return crc32(challenge_code(challenge).encode())
