"""What the player is told about a challenge before they take it up."""

from typing import NamedTuple

from cubegame.game.contests.challenge import Challenge, ContestKind
from cubegame.modes.challenge_text import their_aid
from cubegame.modes.challenges import is_early, played, was_sent
from cubegame.ui.shell import Shell
from cubegame.wording import date_in_words, tr


class Invitation(NamedTuple):
    text: str
    label: str  # of the button that takes it up
    can_watch: bool
    is_own: bool
    is_early: bool


def invitation(shell: Shell, challenge: Challenge) -> Invitation:
    library, today, contest = shell.library, shell.host.today(), challenge.contest
    own, day, early = played(contest, library), contest.day, is_early(contest, library, today)
    is_own, label = was_sent(challenge, library), tr("Play")
    if is_own:
        text = tr("These are the moves that you sent. If a friend made them too, it is a draw.")
    elif day and early:
        text = tr(
            "You can play it on {date}. Until then it waits under Open.", date=date_in_words(day)
        )
        label = tr("Keep it")
    elif own.under_way:
        text, label = tr("Your try from this start is under way."), tr("Continue")
    elif own.ended:
        text, label = tr("You have played this start already."), tr("See who won")
    elif day == today:
        text = tr("This is today’s scramble, so it is your one try that counts.")
    elif day:
        text = tr("It becomes your attempt at that day, marked as late.")
    elif contest.kind is ContestKind.SURVIVAL:
        text = tr("You play the same rounds. Your own run and your best stay as they are.")
    else:
        text = tr("You play from the same start. Your own games and records stay as they are.")
    sentences = [text] if is_own else [*their_aid(challenge.aid), text]
    if challenge.actions and not own.ended:
        sentences.append(tr("Afterwards you can watch your friend’s moves."))
    return Invitation(
        " ".join(sentences), label, own.ended and bool(challenge.actions), is_own, early
    )
