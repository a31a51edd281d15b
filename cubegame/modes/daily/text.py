"""What is said of a daily result: a few lines for a chat, and the wait for the next scramble."""

from datetime import datetime, time, timedelta
from math import ceil

from cubegame.game.contests.challenge import Challenge
from cubegame.modes.challenge_text import last_line
from cubegame.modes.daily.medals import Medal, medal_for
from cubegame.modes.daily.task import DailySession
from cubegame.wording import DateForm, date_in_words, tr, trn

_MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}


def result_text(
    attempt: DailySession, streak: int, own: Challenge | None, rival: Challenge | None
) -> str:
    """`streak` is the one that this day was part of. A deleted game has no challenge of its own."""
    goal, moves = attempt.policy.goal, attempt.card.result
    if moves:
        outcome = trn("{goal} in {count} move", "{goal} in {count} moves", moves, goal=goal)
    else:
        outcome = tr("{goal} got away", goal=goal)
    medal = medal_for(moves) if moves else None
    facts = [f"{_MEDALS[medal]} {outcome}" if medal else outcome]
    if attempt.late:
        facts.append(tr("played late"))
    elif streak:
        facts.append("🔥 " + trn("{count}-day streak", "{count}-day streak", streak))
    heading = tr("Cube 2048, {date}", date=date_in_words(attempt.task.day, DateForm.DAY_AND_YEAR))
    lines = [heading, " · ".join(facts)]
    return "\n".join([*lines, last_line(own, rival)] if own else lines)


def wait_in_words(now: datetime) -> str:
    """By timestamps, since a day on which the clocks change is not 24 hours long."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    minutes = ceil((midnight.timestamp() - now.timestamp()) / 60)
    if minutes < 60:
        return trn(
            "The next scramble comes in {count} minute.",
            "The next scramble comes in {count} minutes.",
            minutes,
        )
    return trn(
        "The next scramble comes in about {count} hour.",
        "The next scramble comes in about {count} hours.",
        round(minutes / 60),
    )
