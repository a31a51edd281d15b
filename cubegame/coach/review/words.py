"""A review in words: what a move cost, and the kinds of mistake."""

from typing import NamedTuple

from cubegame.coach.costs import HARMLESS
from cubegame.coach.faults import Fault
from cubegame.coach.judging import Verdict
from cubegame.coach.review.summary import PlayedMove, Review
from cubegame.rules.words import action_label
from cubegame.wording import marked, number, tr, trn

_WELL_PLAYED = 85  # accuracy


class _FaultWords(NamedTuple):
    title: str
    remedy: str


_FAULTS = {
    Fault.RISK: _FaultWords(
        marked("Risking the game"),
        marked("With one square left, see that a 2 or a 4 there leaves a pair."),
    ),
    Fault.CORNER: _FaultWords(
        marked("Leaving the corner"),
        marked("Slide away from your highest tile only when its line is full."),
    ),
    Fault.ROOM: _FaultWords(
        marked("Running out of room"),
        marked("When few squares are free, take the move that merges the most."),
    ),
    Fault.ORDER: _FaultWords(
        marked("Breaking the order"),
        marked("Keep each row and column running from large to small."),
    ),
    Fault.ELSEWHERE: _FaultWords(
        marked("Missing a merge on another face"),
        marked("Turns are free: look round before you move."),
    ),
    Fault.EDGE: _FaultWords(
        marked("Missing a merge over an edge"),
        marked("Look for the = on the edges of the front face."),
    ),
    Fault.PASSED: _FaultWords(
        marked("Passing over a merge"), marked("Look along every row and column before you move.")
    ),
    Fault.PARTING: _FaultWords(
        marked("Parting a pair"),
        marked("Before a move, see which equal neighbours it would pull apart."),
    ),
    Fault.HASTE: _FaultWords(
        marked("Merging small too soon"),
        marked("First see whether another move sets up a larger merge."),
    ),
    Fault.FETCH: _FaultWords(
        marked("Leaving partners apart"),
        marked("When nothing merges, twist a tile round to its partner."),
    ),
}


def fault_remedy(fault: Fault) -> str:
    return tr(_FAULTS[fault].remedy)


def habit_title(fault: Fault, times: int) -> str:
    title = tr(_FAULTS[fault].title)
    return trn("{mistake}, {count} time", "{mistake}, {count} times", times, mistake=title)


def cost_sentence(played: PlayedMove, verdict: Verdict) -> str:
    """What a move that was not the best gave up."""
    goal = played.goal
    if verdict.dead_end:
        return tr("That left no way to {goal}.", goal=goal)
    if verdict.unit == "moves":
        if not (moves := round(verdict.cost)):
            return tr("That cost less than a move.")
        if played.before.new_tiles:
            return trn("That cost about a move.", "That cost about {count} moves.", moves)
        return trn("That cost a move.", "That cost {count} moves.", moves)
    before = round(100 * verdict.outlook)
    after = round(100 * verdict.chance_left)
    if before == after:
        return tr("That lowered the chance of {goal} a little.", goal=goal)
    return tr(
        "That cut the chance of {goal} from {before}% to {after}%.",
        goal=goal,
        before=before,
        after=after,
    )


def question_text(played: PlayedMove, verdict: Verdict) -> str:
    """The move that was played, its cost, and the goal if the cost does not name it."""
    mine = tr("You played “{move}”.", move=action_label(played.action))
    sentences = [mine, cost_sentence(played, verdict)]
    if verdict.unit == "moves" and not verdict.dead_end:
        sentences.append(tr("The goal is {goal}.", goal=played.goal))
    return " ".join(sentences)


def praise(found: Verdict) -> str:
    return tr("Good! Almost the best") if found.better else tr("Yes! As good as the coach’s")


def miss_title(tried: Verdict, mistake: Verdict) -> str:
    gain, noticeable = mistake.cost - tried.cost, HARMLESS[mistake.unit]
    if gain > noticeable:
        return tr("Better, but keep looking")
    return tr("Worse: try another") if gain < -noticeable else tr("No better: try another")


def no_mistakes_sentence(review: Review) -> str:
    if not review.had_stakes:
        return tr("No mistakes, though little could go wrong so far.")
    if review.accuracy >= _WELL_PLAYED:
        return tr("Not one mistake. Well played!")
    return tr("No real mistakes, but small slips add up.")


def course_title(review: Review) -> str:
    """What `Review.course` holds."""
    if review.unit == "moves":
        return tr("Moves lost so far")
    if len(review.goals) == 1:
        return tr("Chance of {goal}", goal=min(review.goals))
    return tr("Chance of the next goal")


def left_out_sentences(review: Review) -> list[str]:
    sentences = []
    if review.skipped:
        last = number(len(review.costs))
        sentences.append(tr("The coach looked at the last {moves} moves.", moves=last))
    if count := review.left_out:
        sentences.append(trn("{count} move is not judged.", "{count} moves are not judged.", count))
    return sentences
