"""What is said about a challenge, on screen and in the message that carries it."""

from cubegame.game.contests.challenge import Aid, Challenge, Contest, ContestKind
from cubegame.game.formats.share_code import challenge_code
from cubegame.rules.words import board_title
from cubegame.wording import date_in_words, marked, tr, trn

_THEIR_AID = {
    Aid.HELP: marked("Your friend used undo or the coach."),
    Aid.SECOND_TRY: marked("It was not your friend’s first try."),
    Aid.FROM_FILE: marked("Some of your friend’s moves came from a file."),
}
_OWN_AID = {
    Aid.HELP: marked("You used undo or the coach."),
    Aid.SECOND_TRY: marked("It was not your first try."),
    Aid.FROM_FILE: marked("Some of your moves came from a file."),
}
_AID_IN_SHORT = {
    Aid.HELP: marked("with help"),
    Aid.SECOND_TRY: marked("not a first try"),
    Aid.FROM_FILE: marked("from a file"),
}


def contest_name(contest: Contest) -> str:
    if contest.day:
        return tr("The scramble of {date}", date=date_in_words(contest.day))
    if contest.kind is ContestKind.GAME:
        return board_title(contest.start.board)
    names = {ContestKind.SCRAMBLE: tr("A scramble"), ContestKind.SURVIVAL: tr("Survival")}
    return names.get(contest.kind, tr("A puzzle"))


def result_phrase(contest: Contest, result: int | None) -> str:
    if result is None:
        return tr("{goal} got away", goal=contest.goal)
    if contest.goal:
        return trn("{goal} in {count} move", "{goal} in {count} moves", result, goal=contest.goal)
    if contest.kind is ContestKind.SURVIVAL:
        return trn("{count} round cleared", "{count} rounds cleared", result)
    return trn("{count} point", "{count} points", result)


def their_aid(aid: Aid) -> list[str]:
    return [tr(_THEIR_AID[each]) for each in aid]


def own_aid(aid: Aid) -> list[str]:
    return [tr(_OWN_AID[each]) for each in aid]


def margin(contest: Contest, own: int | None, theirs: int | None) -> str:
    """By how much one of the two won."""
    lead = contest.lead(own, theirs)
    if own is None or theirs is None:
        if not lead:
            return tr("Neither of you made {goal}.", goal=contest.goal)
        if lead > 0:
            return tr("Only you made {goal}.", goal=contest.goal)
        return tr("Only your friend made {goal}.", goal=contest.goal)
    gap = abs(own - theirs)
    if not lead:
        return ""
    if contest.goal:
        won = trn("You won by {count} move.", "You won by {count} moves.", gap)
        lost = trn("You lost by {count} move.", "You lost by {count} moves.", gap)
    elif contest.kind is ContestKind.SURVIVAL:
        won = trn("You won by {count} round.", "You won by {count} rounds.", gap)
        lost = trn("You lost by {count} round.", "You lost by {count} rounds.", gap)
    else:
        won = trn("You won by {count} point.", "You won by {count} points.", gap)
        lost = trn("You lost by {count} point.", "You lost by {count} points.", gap)
    return won if lead > 0 else lost


def message_for(challenge: Challenge, rival: Challenge | None = None) -> str:
    """A few lines for a chat. With a rival, they are the answer to it."""
    facts = [contest_name(challenge.contest), result_phrase(challenge.contest, challenge.result)]
    facts += [tr(_AID_IN_SHORT[each]) for each in challenge.aid]
    return "\n".join([" · ".join(["Cube 2048", *facts]), last_line(challenge, rival)])


def last_line(challenge: Challenge, rival: Challenge | None = None) -> str:
    """The line that carries the code."""
    code = challenge_code(challenge)
    if rival is None:
        if challenge.result:
            return tr("Beat that: {code}", code=code)
        return tr("Your turn: {code}", code=code)
    lead = challenge.contest.lead(challenge.result, rival.result)
    if lead > 0:
        return tr("I beat you. See how: {code}", code=code)
    if lead < 0:
        return tr("You win this one. My try: {code}", code=code)
    return tr("A draw. My try: {code}", code=code)
