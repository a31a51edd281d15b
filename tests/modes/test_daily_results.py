"""A day's result is the best of its attempts, in whichever order they came."""

from datetime import date
from itertools import permutations

import pytest

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.modes.daily.medals import Medal
from cubegame.modes.daily.results import results_of, streak

DAY = date(2026, 3, 14)


def ended(moves, kind="", **notes):
    task = f"daily:{DAY}{kind}"
    return Attempt(Scorecard(task=task, begun=True, ended=True, result=moves, notes=notes))


@pytest.mark.parametrize(
    ("attempts", "medal", "days"),
    [
        ([ended(30), ended(None)], Medal.GOLD, 1),
        ([ended(40), ended(30, late=True)], Medal.GOLD, 1),
        ([ended(30, late=True), ended(None)], Medal.GOLD, 0),
        ([ended(30, ":sprint")], None, 1),
        ([ended(30, ":sprint"), ended(40)], Medal.SILVER, 1),
        ([ended(22, coach=22)], Medal.DIAMOND, 1),
        ([ended(23, coach=22)], Medal.GOLD, 1),
        ([ended(33, coach=40)], Medal.SILVER, 1),
        ([ended(24, coach=25), ended(23, coach=20)], Medal.DIAMOND, 1),
        ([ended(24, coach=25), ended(23)], Medal.DIAMOND, 1),
    ],
)
def test_no_attempt_takes_a_days_medal_or_streak_away(attempts, medal, days):
    for order in permutations(attempts):
        results = results_of(list(order))
        assert (results[DAY].medal, streak(DAY, results)) == (medal, days)
