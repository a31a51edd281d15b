"""A friend's result beside the player's own: the figure to beat, who won, and the answer."""

from collections.abc import Callable
from functools import partial

from cubegame.files.text import Unreadable
from cubegame.game.contests.challenge import Aid, Challenge
from cubegame.game.formats.file_contents import file_for
from cubegame.modes.challenge_text import margin, message_for, own_aid, result_phrase, their_aid
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import marked, number, tr

_VERDICTS = {
    1: marked("You beat your friend!"),
    0: marked("A draw"),
    -1: marked("Your friend wins"),
}


def to_beat(rival: Challenge | None) -> list[Figure]:
    if rival is None or rival.result is None:
        return []
    return [Figure(tr("To beat"), number(rival.result), lit=True)]


def dare(rival: Challenge, rules: str) -> SideCard:
    """The card before the first move."""
    if rival.result is None:
        title = tr("Make {goal} to beat your friend", goal=rival.contest.goal)
    else:
        title = tr("To beat: {result}", result=result_phrase(rival.contest, rival.result))
    return SideCard(title, " ".join([rules, *their_aid(rival.aid)]), "accent")


def verdict(card: SideCard, rival: Challenge, result: int | None, aid: Aid) -> SideCard:
    """An ending's card, turned into the one that says who won. All else on it stays."""
    lead = rival.contest.lead(result, rival.result)
    sentences = [margin(rival.contest, result, rival.result), card.text]
    sentences += [*their_aid(rival.aid), *own_aid(aid)]
    return card._replace(
        title=tr(_VERDICTS[lead]),
        text=" ".join(filter(None, sentences)),
        tone="accent" if lead > 0 else "plain",
        figures=(
            Figure(tr("You"), _shown(result), lit=lead > 0),
            Figure(tr("Friend"), _shown(rival.result), lit=lead < 0),
        ),
    )


def watch_buttons(shell: Shell, rival: Challenge | None) -> list[Button]:
    """What a review offers of the friend's try."""
    if not (rival and rival.actions):
        return []
    return [Button("rival", tr("Your friend’s moves"), partial(shell.go.watch_rival, rival))]


def share(shell: Shell, make: Callable[[], Challenge], rival: Challenge | None) -> None:
    """Shares the player's try as a challenge. With a rival, it is the answer."""
    try:
        own = make()
    except Unreadable as error:
        shell.refuse(str(error))
    else:
        answer = (lambda _: message_for(own, rival)) if rival else None
        shell.go.share(file_for(own), message=answer)


def _shown(result: int | None) -> str:
    return "—" if result is None else number(result)
