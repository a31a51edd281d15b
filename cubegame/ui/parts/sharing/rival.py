"""A friend's result beside the player's own: the figure to beat, who won, and the answer."""

from collections.abc import Callable
from functools import partial

from cubegame.files.text import Unreadable
from cubegame.game.contests.challenge import Aid, Challenge
from cubegame.modes.challenge_text import margin, message_for, own_aid, result_phrase, their_aid
from cubegame.modes.challenges import note_sent
from cubegame.ui.parts.playing.cards import Card
from cubegame.ui.parts.playing.panel import Figure
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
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


def dare(rival: Challenge, rules: str) -> Card:
    """The card before the first move."""
    if rival.result is None:
        title = tr("Make {goal} to beat your friend", goal=rival.contest.goal)
    else:
        title = tr("To beat: {result}", result=result_phrase(rival.contest, rival.result))
    return Card(title, " ".join([rules, *their_aid(rival.aid)]), "accent")


def verdict(
    shell: Shell, card: Card, rival: Challenge, result: int | None, aid: Aid, answer: Button
) -> Card:
    """An ending's card, turned into the one that says who won. Its award and text stay."""
    lead = rival.contest.lead(result, rival.result)
    sentences = [margin(rival.contest, result, rival.result), card.text]
    sentences += [*their_aid(rival.aid), *own_aid(aid)]
    watch = partial(shell.go.watch_rival, rival)
    return card._replace(
        title=tr(_VERDICTS[lead]),
        text=" ".join(filter(None, sentences)),
        tone="accent" if lead > 0 else "plain",
        figures=(
            Figure(tr("You"), _shown(result), lit=lead > 0),
            Figure(tr("Friend"), _shown(rival.result), lit=lead < 0),
        ),
        buttons=(answer, Button("rival", tr("Watch theirs"), watch, enabled=bool(rival.actions))),
    )


def answer_button(press: Callable[[], object]) -> Button:
    return Button("answer", tr("Copy answer"), press, primary=True)


def copy_answer(shell: Shell, make: Callable[[], Challenge], rival: Challenge) -> None:
    try:
        own = make()
    except Unreadable as error:
        shell.refuse(str(error))
        return
    send(shell, message_for(own, rival), tr("Your answer is copied. Paste it into the chat."), own)


def send(shell: Shell, message: str, done: str, own: Challenge | None) -> None:
    """Copies a message, which carries the player's own challenge if there is one."""

    def after(copied: bool, words: str) -> None:
        if copied and own:
            note_sent(own, shell.library)
        shell.say(words)

    shell.copy(message, done, after)


def _shown(result: int | None) -> str:
    return "—" if result is None else number(result)
