"""What is said about a challenge, on screen and in the message that carries it."""

from cubegame.game.challenge import Aid, Challenge, Kind, Task
from cubegame.game.share_code import challenge_code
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


def task_name(task: Task) -> str:
    if task.day:
        return tr("The scramble of {date}", date=date_in_words(task.day))
    if task.kind is Kind.GAME:
        return board_title(task.start.board)
    names = {Kind.SCRAMBLE: tr("A scramble"), Kind.SURVIVAL: tr("Survival")}
    return names.get(task.kind, tr("A puzzle"))


def result_phrase(task: Task, result: int | None) -> str:
    if result is None:
        return tr("{goal} got away", goal=task.goal)
    if task.goal:
        return trn("{goal} in {count} move", "{goal} in {count} moves", result, goal=task.goal)
    if task.kind is Kind.SURVIVAL:
        return trn("{count} round cleared", "{count} rounds cleared", result)
    return trn("{count} point", "{count} points", result)


def their_aid(aid: Aid) -> list[str]:
    return [tr(_THEIR_AID[each]) for each in aid]


def own_aid(aid: Aid) -> list[str]:
    return [tr(_OWN_AID[each]) for each in aid]


def margin(task: Task, own: int | None, theirs: int | None) -> str:
    """By how much one of the two won."""
    lead = task.lead(own, theirs)
    if own is None or theirs is None:
        if not lead:
            return tr("Neither of you made {goal}.", goal=task.goal)
        if lead > 0:
            return tr("Only you made {goal}.", goal=task.goal)
        return tr("Only your friend made {goal}.", goal=task.goal)
    gap = abs(own - theirs)
    if not lead:
        return ""
    if task.goal:
        won = trn("You won by {count} move.", "You won by {count} moves.", gap)
        lost = trn("You lost by {count} move.", "You lost by {count} moves.", gap)
    elif task.kind is Kind.SURVIVAL:
        won = trn("You won by {count} round.", "You won by {count} rounds.", gap)
        lost = trn("You lost by {count} round.", "You lost by {count} rounds.", gap)
    else:
        won = trn("You won by {count} point.", "You won by {count} points.", gap)
        lost = trn("You lost by {count} point.", "You lost by {count} points.", gap)
    return won if lead > 0 else lost


def message_for(challenge: Challenge, rival: Challenge | None = None) -> str:
    """A few lines for a chat. With a rival, they are the answer to it."""
    facts = [task_name(challenge.task), result_phrase(challenge.task, challenge.result)]
    facts += [tr(_AID_IN_SHORT[each]) for each in challenge.aid]
    return "\n".join([" · ".join(["Cube 2048", *facts]), last_line(challenge, rival)])


def last_line(challenge: Challenge, rival: Challenge | None = None) -> str:
    """The line that carries the code."""
    code = challenge_code(challenge)
    if rival is None:
        if challenge.result:
            return tr("Beat that: {code}", code=code)
        return tr("Your turn: {code}", code=code)
    lead = challenge.task.lead(challenge.result, rival.result)
    if lead > 0:
        return tr("I beat you. See how: {code}", code=code)
    if lead < 0:
        return tr("You win this one. My try: {code}", code=code)
    return tr("A draw. My try: {code}", code=code)
