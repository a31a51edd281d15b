"""Survival's screen: the round in play, the passage to the next, and the end of the run."""

from collections.abc import Callable
from functools import partial
from math import inf

from cubegame.coach.review.reviewing import start_review
from cubegame.coach.review.summary import Review
from cubegame.game.contests.survival import MOVES_PER_ROUND
from cubegame.game.formats.file_contents import file_for
from cubegame.game.session import News
from cubegame.jobs import Job
from cubegame.modes.survival import Survival, SurvivalSession, own_run
from cubegame.rules.actions import Action
from cubegame.rules.state import WINNING_TILE
from cubegame.rules.step import Refusal
from cubegame.ui.modes.survival import head, words
from cubegame.ui.modes.survival.head import FEW_MOVES, PULSE_SECONDS, Head
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import Card, NewBest
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import Event, PointerDown
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, tr

CLEARED_SECONDS = 1.3  # for which the 2048 of a cleared round is on show
FIRST_LOOK_SECONDS = 0.5  # at a new round; a move made sooner was meant for the last one
DEAF_SECONDS = 0.8  # after the end, in which keys already on their way press nothing
_COUNTING_SECONDS = 0.6  # in which the new moves are counted in


class SurvivalScreen(AttemptScreen):
    """The session is in the next round as soon as one is cleared. Only the picture lingers."""

    title = marked("Survival")
    session: SurvivalSession

    def began(self) -> None:
        self._cleared_until: float | None = None  # while the last round is still on show
        self._scattered_at = self._moved_at = self._over_at = -inf
        self._review: Job[Review] | None = None
        self.view.muted_below = self.session.smallest_piece
        self.view.scatter(self.session.state)

    def gave_up(self) -> None:
        self._scatter()
        self._note_end()

    def again(self) -> None:
        """Against a friend it is the same seed, which leaves the player's own run as it is."""
        library = self.shell.library
        if self._review:
            self._review.cancel()
        if self.rival:
            self.go_on_with(Survival(self.session.task.seed, known=True).begin_again(library))
        else:
            self.go_on_with(own_run(library).take_up(library))

    def buttons(self) -> list[Button]:
        give_up = Button(
            "give_up", tr("Give up"), self._ask_to_give_up, enabled=self.session.card.begun
        )
        return [give_up] * (not self.session.finished) + [Button("back", tr("Back"), self.close)]

    def commands(self) -> Commands:
        new = self._once_seen(self.again) if self.session.finished else self._ask_to_give_up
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
        if action.is_move and self.shell.now < self._scattered_at + FIRST_LOOK_SECONDS:
            if start:
                self.view.refuse(action, start)
            self.shell.say(tr("Here is the next round. That did not cost you a move."))
            return
        if action.is_move and not (start or self._end_is_seen):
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
        if session.run.moves_left <= FEW_MOVES and not session.finished:
            head.draw_alarm(canvas, session.run.moves_left, self._pulse(canvas))
        super().draw(canvas)

    def draw_head(self, canvas: Canvas, side: Rect) -> float:
        session, run = self.session, self.session.run
        lingers = self._cleared_until is not None
        gained = MOVES_PER_ROUND if run.cleared and not run.state.moves else 0
        to_come = gained - self._counted_in(canvas) if lingers else 0
        pieces = (tile for tile in self.view.state.tiles if tile >= self.view.muted_below)
        shown = Head(
            run.moves_left - to_come,
            gained - to_come,
            run.state.moves,
            len(run.rounds) - lingers,
            *words.aim(session, self.rival),
            tuple(sorted(pieces, reverse=True)),
        )
        return head.draw_head(canvas, side, shown, self._pulse(canvas))

    def footer(self) -> str:
        if not self.session.finished:
            return super().footer()
        first, second = map(self.shell.keymap.keys_for, (Command.CONFIRM, Command.NEW_GAME))
        again = tr("{first} or {second}: again", first=first, second=second)
        if self.rival:
            again = tr("{key}: try again", key=second)
        return key_line(again, self.shell.keymap.turning(), self.way_out())

    def cards(self) -> list[Card]:
        session, friend = self.session, self.rival
        if session.finished:
            again = Button("again", tr("Try again"), self._once_seen(self.again))
            return [Card("", buttons=(again, self._review_button()))] if friend else []
        if friend and not session.card.begun:
            rules = tr("Merge the big tiles into 2048. The map shows where they are.")
            return [rival.dare(friend, rules)]
        return words.cards_in_play(session)

    def result(self) -> Card | None:
        session, shell = self.session, self.shell
        if not session.finished:
            return None
        cleared, old = session.run.cleared, session.best_before
        award = WINNING_TILE if cleared else None
        if friend := self.rival:
            copy = partial(rival.copy_answer, shell, session.as_challenge, friend)
            card = Card("", words.why_no_best(session), award=award)
            answer = rival.answer_button(self._once_seen(copy))
            return rival.verdict(shell, card, friend, cleared, session.aid, answer)
        return Card(
            words.ending_title(session),
            words.ending_text(session),
            "accent" if session.is_best else "warning",
            award=award,
            figures=words.ending_figures(session, self._review),
            new_best=NewBest(cleared, old) if session.is_best and old else None,
            buttons=(
                Button("again", tr("Again"), self._once_seen(self.again), primary=True),
                self._review_button(),
                Button("share", tr("Share"), self._once_seen(self._share)),
            ),
        )

    def _review_button(self) -> Button:
        lost = self.session.game.timeline
        review = self._once_seen(partial(self.shell.go.review_timeline, lost, WINNING_TILE))
        return Button("review", tr("Review"), review, enabled=lost.state.moves > 0)

    def _share(self) -> None:
        self.shell.go.share(file_for(self.session.as_challenge()))

    def _scatter(self) -> None:
        """Puts the new round on the cube, if the last one is still there."""
        if self._cleared_until is not None:
            self._cleared_until, self._scattered_at = None, self.shell.now
            self.view.muted_below = self.session.smallest_piece
            self.view.scatter(self.session.state)
            self.shell.host.play_sound("best" if self._passed_best() else "twist", 0)
            self.shell.invalidate()

    def _passed_best(self) -> bool:
        return self.session.is_best and self.session.run.cleared - 1 == self.session.best_before > 0

    def _counted_in(self, canvas: Canvas) -> int:
        """How many of the new round's moves have been added to the figure by now."""
        if self._cleared_until is None or self.shell.settings.reduced_motion:
            return MOVES_PER_ROUND
        share = 1 - (self._cleared_until - 0.2 - canvas.now) / _COUNTING_SECONDS
        if share < 1:
            canvas.keep_animating()
        return round(MOVES_PER_ROUND * min(max(share, 0), 1))

    def _pulse(self, canvas: Canvas) -> float:
        age = canvas.now - self._moved_at
        if age >= PULSE_SECONDS or self.shell.settings.reduced_motion:
            return 0.0
        canvas.keep_animating()
        return head.pulse_after(age)

    @property
    def _end_is_seen(self) -> bool:
        """False only just after the run has ended."""
        return self.shell.now >= self._over_at + DEAF_SECONDS

    def _once_seen(self, press: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._end_is_seen and press()

    def _ask_to_give_up(self) -> None:
        if not self.session.card.begun:
            self.shell.say(tr("This run has only just begun."))
            return
        text = tr("It ends here, and the rounds that you have cleared still count.")
        aside = tr("To go on later instead, choose Back: the run is kept.")
        self.ask_to_give_up(tr("Give up this run?"), text, aside)

    def _note_end(self) -> None:
        shell, lost = self.shell, self.session.game.timeline
        self._over_at, self._moved_at = shell.now, -inf
        shell.messages.hush()
        if lost.state.moves:
            self._review = shell.watch(self, start_review(shell.host.coach, lost, WINNING_TILE))


SCREEN = SurvivalScreen
