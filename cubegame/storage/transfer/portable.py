"""The part of a store that is the player's own, and not about one computer's window."""

from dataclasses import replace

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.storage.progress import BEST, CURRENT, LAST_BOARD, Progress

# By how their keys begin, with the type of their values.
PORTABLE_FACTS: dict[str, type] = {
    BEST: int,
    CURRENT: str,
    LAST_BOARD: str,
    "challenge_sent:": int,
    "course_finished:": bool,
    "welcomed": bool,
}


def portable(progress: Progress) -> Progress:
    """As another computer is to see it. A deletion stays where it was made."""
    attempts = {
        id: _from_elsewhere(attempt)
        for id, attempt in progress.attempts.items()
        if attempt.card.begun or (attempt.card.task and not attempt.card.is_blank)
    }
    entries = {
        key: entry
        for key, entry in progress.entries.items()
        if not isinstance(entry, OwnPuzzle) or entry.code
    }
    beginnings = tuple(PORTABLE_FACTS)
    facts = {key: value for key, value in progress.facts.items() if key.startswith(beginnings)}
    return Progress(attempts, entries, facts)


def _from_elsewhere(attempt: Attempt) -> Attempt:
    """Of its checkpoints only the start is left, since an import replays it anyway."""
    card, recording = attempt
    return Attempt(
        replace(card, from_elsewhere=True, deleted=False),
        recording._replace(checkpoints=recording.checkpoints[:1]),
    )
