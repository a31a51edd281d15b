"""A review in words: what a move cost, what to learn from it, and how a long game went."""

from typing import NamedTuple

from cubegame.coach.costs import HARMLESS
from cubegame.coach.faults import Fault
from cubegame.coach.judging import Verdict
from cubegame.coach.review.long_game import LongGame, MilestoneMade
from cubegame.coach.review.summary import Mistake, PlayedMove, Review
from cubegame.coach.technique_words import technique_gist, technique_name, technique_sentence
from cubegame.rules.words import action_label
from cubegame.wording import marked, number, tr, trn

_WELL_PLAYED = 85  # accuracy


class Takeaway(NamedTuple):
    """Something to do better. In the table of faults it is still to be translated."""

    title: str
    remedy: str


_FAULTS = {
    Fault.RISK: Takeaway(
        marked("Risking the game"),
        marked("With one square left, see that a 2 or a 4 there leaves a pair."),
    ),
    Fault.CORNER: Takeaway(
        marked("Leaving the corner"),
        marked("Slide away from your highest tile only when its line is full."),
    ),
    Fault.ROOM: Takeaway(
        marked("Running out of room"),
        marked("When few squares are free, take the move that merges the most."),
    ),
    Fault.ORDER: Takeaway(
        marked("Breaking the order"),
        marked("Keep each row and column running from large to small."),
    ),
    Fault.PASSED: Takeaway(
        marked("Passing over a merge"), marked("Look along every row and column before you move.")
    ),
    Fault.PARTING: Takeaway(
        marked("Parting a pair"),
        marked("Before a move, see which equal neighbours it would pull apart."),
    ),
    Fault.HASTE: Takeaway(
        marked("Merging small too soon"),
        marked("First see whether another move sets up a larger merge."),
    ),
}


def takeaway(review: Review) -> Takeaway | None:
    """The technique that cost the most or, on a flat board, the commonest kind of mistake."""
    if missed := review.costliest_technique():
        technique, times = missed
        title = trn(
            "Costliest technique: {name}, missed {count} time",
            "Costliest technique: {name}, missed {count} times",
            times,
            name=technique_name(technique),
        )
        return Takeaway(title, technique_gist(technique))
    if habit := review.habit():
        (name, remedy), times = _FAULTS[habit[0]], habit[1]
        title = trn("{mistake}, {count} time", "{mistake}, {count} times", times, mistake=tr(name))
        return Takeaway(title, tr(remedy))
    return None


def remedy_for(mistake: Mistake) -> str:
    """What to learn from one move. Empty if nothing with a name fits."""
    if technique := mistake.better.technique:
        return " ".join([technique_sentence(technique), technique_gist(technique)])
    fault = mistake.verdict.fault
    return tr(_FAULTS[fault].remedy) if fault else ""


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


def praise(found: Verdict, mistake: Verdict, revealed: bool) -> str:
    """For a right answer. One that the player was shown is not theirs to be praised for."""
    if revealed:
        return tr("That is the better move")
    if found.cost > _noticeable(mistake):
        return tr("Good! Almost the best")
    return tr("Yes! As good as the coach’s")


def _noticeable(mistake: Verdict) -> float:
    """The least difference in cost that matters beside this move's."""
    return min(HARMLESS[mistake.unit], mistake.cost / 5)


def miss_title(tried: Verdict, mistake: Verdict) -> str:
    gain, noticeable = mistake.cost - tried.cost, _noticeable(mistake)
    if gain > noticeable:
        return tr("Better, but keep looking")
    return tr("Worse: try another") if gain < -noticeable else tr("No better: try another")


def verdict_sentences(review: Review) -> list[str]:
    """How the game went, beyond its figures."""
    if game := review.long_game:
        return _room_sentences(game)
    return [] if review.mistakes else [_no_mistakes_sentence(review)]


def _room_sentences(game: LongGame) -> list[str]:
    room = tr(
        "Free squares at the end: {mine}. The coach would have about {coachs}.",
        mine=game.room[-1],
        coachs=game.coachs_room[-1],
    )
    if (move := game.clogged_from) is None:
        return [room]
    return [room, tr("The cube began to clog after move {number}.", number=number(move))]


def milestone_text(milestone: MilestoneMade) -> str:
    tile, moves, par = milestone
    if moves is None:
        return tr("{tile}: not made, par {par}", tile=tile, par=number(par))
    return tr("{tile}: move {number}, par {par}", tile=tile, number=number(moves), par=number(par))


def moves_lost_note(review: Review) -> list[str]:
    """Why "Moves lost" need not be the gap to par, or to the coach's own game."""
    has_luck = any(each.played.before.new_tiles for each in review.slips)
    if review.unit != "moves" or not round(review.cost) or not has_luck:
        return []
    return [tr("Moves lost leaves luck out, so it can differ from how far behind you ended.")]


def _no_mistakes_sentence(review: Review) -> str:
    if not review.had_stakes:
        return tr("No mistakes, though little could go wrong so far.")
    if review.accuracy >= _WELL_PLAYED:
        return tr("Not one mistake. Well played!")
    return tr("No real mistakes, but small slips add up.")


def course_title(review: Review) -> str:
    """What `Review.course` holds."""
    if review.long_game:
        return tr("Free squares")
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
