"""The coach's reasons, in whole sentences."""

from typing import assert_never

from cubegame.coach import reasons
from cubegame.coach.clues import Aim, Clue
from cubegame.coach.hint import GoalOdds, Hint
from cubegame.coach.reasons import Reason, Reasons, Remark, Why
from cubegame.coach.technique_words import technique_sentence
from cubegame.rules.words import KeysFor, instruction
from cubegame.wording import marked, tr, trn

_REMARKS = {
    Remark.NO_MERGE_IN_SIGHT: marked("No merge is in sight yet."),
    Remark.NOTHING_LARGER: marked("No larger merge is ready."),
    Remark.ONLY_MOVE: marked("It is the only move you have."),
    Remark.SAFE: marked("This move is safe. Another could end the game."),
    Remark.RISKY: marked("Careful: the new tile could end the game."),
    Remark.MAKES_ROOM: marked("You need the room."),
    Remark.BETTER_ORDER: marked("Your tiles end up in better order."),
    Remark.BEST_ORDER: marked("No other move leaves your tiles in such good order."),
    Remark.OVER_PAR: marked("To make par, you need to undo."),
    Remark.GO_BACK: marked("Undo or restart."),
    Remark.GAME_OVER: marked("The game is over: no move is left."),
    Remark.NO_TILES: marked("There is no tile to slide."),
}
_CLUES = {
    Aim.MERGE_NOW: marked("Look at the outlined {tile}s. What is the best way to merge them?"),
    Aim.MERGE_LATER: marked("Look at the outlined {tile}s. How would you set up their merge?"),
    Aim.MERGE_BOTH: marked("Two pairs are outlined. Which slide merges both?"),
    Aim.MERGE_AND_PREPARE: marked("Which slide merges one outlined pair and sets up the other?"),
    Aim.BUILD: marked("The outlined tiles can make {tile}. Where would you start?"),
    Aim.TAKE_CORNER: marked("Look at your {tile}. Where would it be safest?"),
    Aim.KEEP_CORNER: marked("Look at your {tile}. How can you keep it in its corner?"),
    Aim.SURVIVE: marked("One wrong move could end the game. Which is safe, whatever tile comes?"),
    Aim.ARRANGE: marked("Don’t chase a merge now. Which move leaves these tiles best placed?"),
}
_PASSED_OVER = {
    Why.SHARES_A_SLIDE: marked("A ready pair of {tile}s can wait, to share a slide with another."),
    Why.STARTS_A_CHAIN: marked("A ready pair of {tile}s can wait, to start a chain later."),
    Why.KEEPS: marked("A ready pair of {tile}s can wait: it can still merge afterwards."),
    Why.SPARE: marked("The goal does not need the {tile}s."),
    Why.WORTH_LESS: marked("This is worth more than merging two {tile}s now."),
}


def clue_text(clue: Clue) -> str:
    return tr(_CLUES[clue.aim], tile=clue.tile)


def hint_text(hint: Hint, keys_for: KeysFor | None = None) -> str:
    """What to do, if anything, and why: "Slide left. That merges the 64s."."""
    steps = [instruction(hint.actions, keys_for)] if hint.actions else []
    return " ".join([*steps, reasons_and_odds(hint)])


def reasons_and_odds(hint: Hint) -> str:
    """Why the move is good, its name if it has one, and the chance if that is in doubt."""
    sentences = [explanation(hint.reasons)]
    if hint.technique:
        sentences.append(technique_sentence(hint.technique))
    if hint.odds:
        sentences.append(_odds(hint.odds))
    return " ".join(filter(None, sentences))


def explanation(why: Reasons) -> str:
    """A sentence for each reason."""
    return " ".join(_sentence(reason, follows=place > 0) for place, reason in enumerate(why))


def _odds(odds: GoalOdds) -> str:
    """In tenths, as the coach knows its chance no better. A goal in no doubt needs no word."""
    tenths = round(10 * odds.chance)
    if tenths == 10:
        return ""
    if not tenths:
        return tr("In your place, even the coach rarely makes {goal}.", goal=odds.goal)
    return trn(
        "In your place, the coach makes {goal} about {count} time in 10.",
        "In your place, the coach makes {goal} about {count} times in 10.",
        tenths,
        goal=odds.goal,
    )


def _sentence(reason: Reason, follows: bool) -> str:
    match reason:
        case Remark():
            return tr(_REMARKS[reason])
        case reasons.Merges():
            return _merges(reason)
        case reasons.MergesAgain(tile):
            return tr("The new {tile} can merge on the next move.", tile=tile)
        case reasons.KeepsSum(tile):
            return tr("The new {tile} stays on its partner’s face.", tile=tile)
        case reasons.MakesWay(tile):
            return tr("The {tile}s stay put, and this move lets them meet.", tile=tile)
        case reasons.PassesOver(tile, why):
            return tr(_PASSED_OVER[why], tile=tile)
        case reasons.BringsTogether(tile):
            if follows:
                return tr("It also brings the {tile}s together.", tile=tile)
            return tr("That brings the {tile}s together.", tile=tile)
        case reasons.LinesUp(tile):
            if follows:
                return tr("It also lines up the {tile}s.", tile=tile)
            return tr("That lines up the {tile}s.", tile=tile)
        case reasons.SetsUp(tile):
            if follows:
                return tr("It also sets up the {tile}s.", tile=tile)
            return tr("That sets up the {tile}s for a later merge.", tile=tile)
        case reasons.LeadsTo(tile, moves):
            return trn(
                "That sets you up to make {tile} in {count} move.",
                "That sets you up to make {tile} in {count} moves.",
                moves,
                tile=tile,
            )
        case reasons.TakesCorner(tile):
            return tr("Your {tile} lands in a corner.", tile=tile)
        case reasons.KeepsCorner(tile):
            return tr("Your {tile} stays in its corner.", tile=tile)
        case reasons.MakesGoal(goal):
            return tr("That makes {goal}.", goal=goal)
        case reasons.GoalIsMade(goal):
            return tr("You have made {goal} already.", goal=goal)
        case reasons.ShortestWay(moves):
            return trn(
                "The shortest way from here takes {count} move.",
                "The shortest way from here takes {count} moves.",
                moves,
            )
        case reasons.KnownWay(moves):
            return trn(
                "The puzzle’s own solution takes {count} move from here.",
                "The puzzle’s own solution takes {count} moves from here.",
                moves,
            )
        case reasons.NoWay(goal):
            return tr("There is no way to {goal} from here.", goal=goal)
        case reasons.SearchStopped(goal, at_least):
            return trn(
                "No way to {goal} in under {count} move. The coach looked no further.",
                "No way to {goal} in under {count} moves. The coach looked no further.",
                at_least,
                goal=goal,
            )
        case _:
            assert_never(reason)


def _merges(merges: reasons.Merges) -> str:
    tile, other = merges.tile, merges.other
    if merges.pairs > 2:
        return trn("That merges {count} pair.", "That merges {count} pairs at once.", merges.pairs)
    if other == tile:
        return trn(
            "That merges {count} pair of {tile}s.",
            "That merges {count} pairs of {tile}s.",
            merges.pairs,
            tile=tile,
        )
    if other:
        return tr("That merges the {tile}s and the {other}s.", tile=tile, other=other)
    if merges.over_edge:
        return tr("That merges the {tile}s over the edge.", tile=tile)
    return tr("That merges the {tile}s.", tile=tile)
