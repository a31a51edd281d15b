"""The challenges that a player has opened."""

import time
from contextlib import suppress
from functools import lru_cache

from cubegame.game.contests.challenge import Challenge
from cubegame.game.formats.game_file import GameFileError, read_game_text
from cubegame.game.formats.share_code import challenge_code
from cubegame.game.keeping.entries import Rival, digest_of
from cubegame.storage.library import Library
from cubegame.storage.model import Model

_MOST_LISTED = 10  # each has to be replayed


def rival_at(contest_id: str, model: Model) -> Challenge | None:
    """The challenge that was last opened on that start."""
    rival = _last_opened(contest_id, model)
    challenge = _read(rival.code) if rival else None
    return challenge if challenge and challenge.contest.id == contest_id else None


def latest_rivals(model: Model) -> list[Challenge]:
    """One for each start, the newest first."""
    latest = {each.contest: each for each in sorted(model.entries(Rival).values())}
    listed = sorted(latest.values(), reverse=True)[:_MOST_LISTED]
    return [*filter(None, (_read(each.code) for each in listed))]


def note_opened(challenge: Challenge, library: Library) -> None:
    contest_id, code = challenge.contest.id, challenge_code(challenge)
    former = _last_opened(contest_id, library)
    opened = max(time.time(), former.opened + 1 if former else 0)  # whatever the clock says
    library.enter(contest_id + digest_of(code), Rival(opened, contest_id, code))
    library.save_now()


def _last_opened(contest_id: str, model: Model) -> Rival | None:
    rivals = model.entries(Rival).values()
    return max((each for each in rivals if each.contest == contest_id), default=None)


@lru_cache(maxsize=2 * _MOST_LISTED)
def _read(code: str) -> Challenge | None:
    """None if a newer release wrote it."""
    with suppress(GameFileError):
        return read_game_text(code).challenge
    return None
