"""Survival's screen: the round in play, the passage to the next, and the end of the run."""

from functools import partial
from math import inf

from cubegame.coach.review.reviewing import start_review
from cubegame.coach.review.summary import Review
from cubegame.game.contests.survival import MOVES_PER_ROUND
from cubegame.game.session import News
from cubegame.jobs import Job
from cubegame.modes.survival import Survival, SurvivalSession, own_run
from cubegame.rules.actions import Action
from cubegame.rules.state import WINNING_TILE
from cubegame.rules.step import Refusal
from cubegame.ui.modes.survival import ACCENT, words
from cubegame.ui.modes.survival.head import (
    FEW_MOVES,
    PULSE_SECONDS,
    Head,
    draw_alarm,
    moves_card,
    pulse_after,
)
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import NewBest, SideCard, result_buttons
from cubegame.ui.parts.playing.pieces import pieces_card
from cubegame.ui.parts.playing.session_screen import AFTER_END_SECONDS
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import Event, PointerDown
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.wording import marked, tr

CLEARED_SECONDS = 1.3  # for which the 2048 of a cleared round is on show
FIRST_LOOK_SECONDS = 0.5  # at a new round; a move made sooner was meant for the last one
_COUNTING_SECONDS = 0.6  # in which the new moves are counted in


class SurvivalScreen(AttemptScreen):
    """The session is in the next round as soon as one is cleared. Only the picture lingers."""

    title = marked("Survival")
    accent = ACCENT
    session: SurvivalSession

    def began(self) -> None:
        self._cleared_until: float | None = None  # while the last round is still on show
        self._moved_at = -inf
        self.shell.cancel(self, "review")
        self._review: Job[Review] | None = None
        self.view.muted_below = self.session.smallest_piece
        self.view.scatter(self.session.state)

    def gave_up(self) -> None:
        self._scatter()
        self._note_end()

    def again(self) -> None:
        """Against a friend it is the same seed, which leaves the player's own run as it is."""
        library = self.shell.library
        if self.rival:
            self.go_on_with(Survival(self.session.task.seed, known=True).begin_again(library))
        else:
            self.go_on_with(own_run(library).take_up(library))

    def subtitle(self) -> None:
        """None, as the edge rule is always on."""

    def buttons(self) -> list[Button]:
        if self.session.finished:
            return [self.back_button()]
        give_up = Button("give_up", tr("Give up"), self._ask_to_give_up, icon="flag")
        return [give_up.but(enabled=self.session.card.begun), self.back_button()]

    def commands(self) -> Commands:
        new = self.again if self.session.finished else self._ask_to_give_up
        commands = super().commands() | {Command.NEW_GAME: new}
        if self._cleared_until is not None:
            commands[Command.CONFIRM] = self._scatter
        return commands

    def tick(self) -> None:
        super().tick()
        if self._cleared_until is not None and self.shell.now >= self._cleared_until:
            self._scatter()

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown):
            self._scatter()
        super().handle(event)

    def perform(self, action: Action, start: float = 0.0) -> None:
        """Between two rounds, any key brings the new cube on, and none spends a move on it."""
        self._scatter()
        if (
            action.is_move
            and not self.session.finished
            and self.shell.in_flight.moves_at(self.shell.now)
        ):
            if start:
                self.view.refuse(action, start)
            self.shell.say(tr("Here is the next round. That did not cost you a move."))
            return
        before = self.session.run.moves_left
        super().perform(action, start)
        left = self.session.run.moves_left
        if left < before and 0 < left <= FEW_MOVES:
            self._moved_at = self.shell.now
            self.shell.host.play_sound("heartbeat", 4 << (FEW_MOVES - left))

    def explain(self, cause: Refusal) -> str:
        return tr("This run is over.") if self.session.finished else super().explain(cause)

    def tell(self, news: News) -> None:
        if News.GOAL in news:
            self._cleared_until = self.shell.now + CLEARED_SECONDS
            self.view.state = self.session.run.rounds[-2].state
            self.view.celebrate("solved", WINNING_TILE)
            self.shell.messages.hush()
        elif News.OVER in news:
            if not self.session.state.over:  # the scene would mark the pairs of a stuck cube
                self.view.celebration = None
            self._note_end()

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        if self._cleared_until is not None and self.shell.top is self:
            canvas.redraw_at(self._cleared_until)
            if self._counted_in() < MOVES_PER_ROUND:
                canvas.keep_animating()
        if session.run.moves_left <= FEW_MOVES and not session.finished:
            draw_alarm(canvas, session.run.moves_left, self._pulse(canvas))
        super().draw(canvas)

    def head(self) -> Node:
        session, run = self.session, self.session.run
        lingers = self._cleared_until is not None
        gained = MOVES_PER_ROUND if run.cleared and not run.state.moves else 0
        to_come = gained - self._counted_in() if lingers else 0
        shown = Head(
            run.moves_left - to_come,
            gained - to_come,
            run.state.moves,
            run.cleared if lingers else len(run.rounds),
            *words.aim(session, self.rival),
        )
        return Kept(moves_card, shown)

    def panel(self) -> Node:
        return pieces_card(self.view)

    def footer(self) -> Node:
        if not self.session.finished:
            return super().footer()
        first, second = map(self.shell.keymap.keys_for, (Command.CONFIRM, Command.NEW_GAME))
        again = tr("{first} or {second}: again", first=first, second=second)
        if self.rival:
            again = tr("{key}: try again", key=second)
        return key_line(again, self.shell.keymap.turning(), self.way_out())

    def cards(self) -> list[SideCard]:
        session, friend = self.session, self.rival
        if session.finished:
            return []
        if friend and not session.card.begun:
            rules = tr("Merge the big tiles into 2048. They may lie on any of the six faces.")
            return [rival.dare(friend, rules)]
        return words.cards_in_play(session)

    def result(self) -> SideCard | None:
        session, shell = self.session, self.shell
        if not session.finished:
            return None
        cleared, old = session.run.cleared, session.best_before
        award = WINNING_TILE if cleared else None
        friend = self.rival
        again = Button(
            "again", tr("Try again") if friend else tr("Again"), self.again, icon="restart"
        )
        share = partial(rival.share, shell, session.as_challenge, friend)
        buttons = result_buttons(again.but(primary=not friend), self._open_review, share)
        if friend:
            card = SideCard("", words.why_no_best(session), award=award, buttons=buttons)
            return rival.verdict(card, friend, cleared, session.aid)
        return SideCard(
            words.ending_title(session),
            words.ending_text(session),
            "accent" if session.is_best else "warning",
            award=award,
            figures=words.ending_figures(session, self._review),
            new_best=NewBest(cleared, old) if session.is_best and old else None,
            buttons=buttons,
        )

    def _open_review(self) -> None:
        watch = partial(rival.watch_buttons, self.shell, self.rival)
        self.shell.go.review_timeline(self.session.game.timeline, WINNING_TILE, watch)

    def _scatter(self) -> None:
        """Puts the new round on the cube, if the last one is still there."""
        if self._cleared_until is not None:
            self._cleared_until = None
            self.shell.in_flight.expect_moves(self.shell.now, FIRST_LOOK_SECONDS)
            self.view.muted_below = self.session.smallest_piece
            self.view.scatter(self.session.state)
            self.shell.host.play_sound("best" if self._passed_best() else "twist", 0)
            self.shell.invalidate()

    def _passed_best(self) -> bool:
        return self.session.is_best and self.session.run.cleared - 1 == self.session.best_before > 0

    def _counted_in(self) -> int:
        """How many of the new round's moves have been added to the figure by now."""
        if self._cleared_until is None or self.shell.settings.reduced_motion:
            return MOVES_PER_ROUND
        share = 1 - (self._cleared_until - 0.2 - self.shell.now) / _COUNTING_SECONDS
        return round(MOVES_PER_ROUND * min(max(share, 0), 1))

    def _pulse(self, canvas: Canvas) -> float:
        age = canvas.now - self._moved_at
        if age >= PULSE_SECONDS or self.shell.settings.reduced_motion:
            return 0.0
        canvas.keep_animating()
        return pulse_after(age)

    def _ask_to_give_up(self) -> None:
        if not self.session.card.begun:
            self.shell.say(tr("This run has only just begun."))
            return
        text = tr("It ends here, and the rounds that you have cleared still count.")
        aside = tr("To go on later instead, choose Back: the run is kept.")
        self.ask_to_give_up(tr("Give up this run?"), text, aside)

    def _note_end(self) -> None:
        shell, lost = self.shell, self.session.game.timeline
        self._moved_at = -inf
        shell.in_flight.expect(shell.now, AFTER_END_SECONDS)
        shell.messages.hush()
        if lost.state.moves:
            review = start_review(shell.host.coach, lost, WINNING_TILE)
            self._review = shell.watch(self, review, name="review")


SCREEN = SurvivalScreen
