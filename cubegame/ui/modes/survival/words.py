"""What Survival says beside the cube, in play and at the end."""

from cubegame.coach.review.summary import Review
from cubegame.game.contests.challenge import Challenge
from cubegame.game.contests.survival import MOVES_PER_ROUND
from cubegame.jobs import Job
from cubegame.modes.survival import SurvivalSession
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import number, tr, trn


def aim(session: SurvivalSession, rival: Challenge | None) -> tuple[str, bool]:
    """The figure to beat in words, and whether it is beaten."""
    if rival and rival.result is not None:
        if session.run.cleared > rival.result:
            return tr("You are ahead!"), True
        return trn("To beat: {count} round", "To beat: {count} rounds", rival.result), False
    if not (best := session.best_before):
        return "", False
    if session.is_best:
        return tr("New best!"), True
    return trn("Best: {count} round", "Best: {count} rounds", best), False


def cards_in_play(session: SurvivalSession) -> list[SideCard]:
    run = session.run
    if run.moves_left == 1:
        return [
            SideCard(tr("Last move"), tr("Turns are free, so look at every face first."), "warning")
        ]
    if not run.cleared:
        text = tr("Each slide or twist costs a move. Turning the cube is free, so look first.")
        return [SideCard(tr("Merge the big tiles into 2048"), text)]
    if run.state.moves:
        return []
    new = number(MOVES_PER_ROUND)
    if saved := run.moves_left - MOVES_PER_ROUND:
        text = trn(
            "You saved {count} move, and get {new} more.",
            "You saved {count} moves, and get {new} more.",
            saved,
            new=new,
        )
    else:
        text = tr("With your very last move! Here are {new} more.", new=new)
    return [SideCard(tr("Round {number} cleared!", number=number(run.cleared)), text, "accent")]


def ending_title(session: SurvivalSession) -> str:
    if session.is_best:
        return tr("Your best run yet!")
    if not session.run.moves_left:
        return tr("Out of moves")
    return tr("The cube is stuck") if session.run.over else tr("Given up")


def ending_figures(session: SurvivalSession, review: Job[Review] | None) -> tuple[Figure, ...]:
    """`review` is that of the round that was lost."""
    cleared = session.run.cleared
    best = cleared if session.is_best else session.best_before
    figures = (Figure(tr("Rounds"), number(cleared), lit=True), Figure(tr("Best"), number(best)))
    name = tr("Last round’s accuracy")
    if review and not review.done:
        return (*figures, Figure(name, "…"))
    if review and review.succeeded and review.result.judged:
        accuracy = tr("{percent}%", percent=review.result.accuracy)
        return (*figures, Figure(name, accuracy))
    return figures


def ending_text(session: SurvivalSession) -> str:
    how_near = _how_near(session) if session.state.moves else ""
    return " ".join(filter(None, [how_near, why_no_best(session)]))


def why_no_best(session: SurvivalSession) -> str:
    """Said only where the run would have set one."""
    if session.counts or session.run.cleared <= session.best_before:
        return ""
    return tr("A run that was sent to you does not set your best.")


def _how_near(session: SurvivalSession) -> str:
    pieces = sum(tile >= session.smallest_piece for tile in session.state.tiles)
    return trn(
        "Round {number} ended with {count} piece still apart.",
        "Round {number} ended with {count} pieces still apart.",
        pieces,
        number=number(len(session.run.rounds)),
    )
