"""A daily result as a few lines for a chat. They show no move, and end with the challenge."""

from cubegame.game.contests.challenge import Challenge
from cubegame.game.timeline import Timeline
from cubegame.modes.challenge_text import last_line
from cubegame.modes.daily.medals import Medal, medal_for
from cubegame.modes.daily.task import DailySession
from cubegame.rules.step import steps_of
from cubegame.wording import DateForm, date_in_words, tr, trn

_MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}
_SQUARES = {2048: "🟨", 512: "🟩", 128: "🟦", 64: "🟪", 0: "⬜"}  # from this tile up, in its colour
_ACROSS, _MOST_ROWS = 8, 3
_MOVES_A_SQUARE = Medal.GOLD // _ACROSS  # so that gold fits in one row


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
    lines = [heading, " · ".join(facts), *picture_of(attempt.game.timeline)]
    return "\n".join([*lines, last_line(own, rival)] if own else lines)


def picture_of(timeline: Timeline) -> list[str]:
    """Rows of squares: one for every few moves, coloured by the largest tile that they made."""
    steps = steps_of(timeline.start, timeline.actions)
    made = [step.highest_merge for step in steps if step.action.is_move]
    span = max(_MOVES_A_SQUARE, -(-len(made) // (_ACROSS * _MOST_ROWS)))
    largest = (max(made[start : start + span]) for start in range(0, len(made), span))
    squares = [next(_SQUARES[least] for least in _SQUARES if tile >= least) for tile in largest]
    return ["".join(squares[start : start + _ACROSS]) for start in range(0, len(squares), _ACROSS)]
