"""An attempt: one go at a task, or a free game, as the value that is saved and exported."""

from collections.abc import Iterable
from typing import NamedTuple

from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.timeline import Recording


class Attempt(NamedTuple):
    """A scorecard and its moves. It never changes, so any thread may keep it.

    An attempt whose moves were deleted, lost or never stored has only its scorecard.
    """

    card: Scorecard
    recording: Recording = Recording()


def in_progress(attempts: Iterable[Attempt]) -> Attempt | None:
    """The one to go on with: touched before blank, this computer's before another's, the latest."""

    def claim(attempt: Attempt) -> tuple[bool, bool, float]:
        card = attempt.card
        return not card.is_blank, not card.from_elsewhere, card.played

    return max((each for each in attempts if not each.card.ended), key=claim, default=None)
