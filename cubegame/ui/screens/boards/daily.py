"""A date's daily game: the attempt that counts, its result, and practice after it."""

from cubegame.coach.simulation.games import Result, play_from
from cubegame.game.session import News
from cubegame.jobs import Job
from cubegame.modes.daily import DailySession, note_on_screen, practice_after
from cubegame.modes.free_play import file_of
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, day_and_month, number


class DailyScreen(SessionScreen):
    _race: Job[Result] | None = None

    def __init__(self, shell: Shell, attempt: DailySession) -> None:
        super().__init__(shell, attempt)
        self.attempt = attempt
        self.title = f"Daily {attempt.result.kind}"
        note_on_screen(shell.library, attempt.day)
        self._note_end()

    @property
    def practising(self) -> bool:
        return self.session is not self.attempt

    def practise(self) -> None:
        self.title = "Practice"
        self.start(practice_after(self.attempt, self.shell.library))

    def close(self) -> None:
        note_on_screen(self.shell.library, None)
        super().close()

    def closed(self) -> None:
        super().closed()
        self.attempt.leave()

    def figures(self) -> list[Figure]:
        day = Figure("Day", day_and_month(self.attempt.day), "late" * self.attempt.result.late)
        return [Figure("Moves", number(self.session.state.moves)), day]

    def buttons(self) -> list[Button]:
        go, game, back = self.shell.go, self.session.game, Button("back", "Back", self.close)
        played = game.state.moves > 0
        share = Button("share", "Share", lambda: go.share(file_of(game)), enabled=played)
        if self.practising:
            return [*super().buttons(), Button("restart", "Restart", self.practise), share, back]
        if not self.attempt.finished:
            return [Button("give_up", "Give up", self._ask_to_give_up), back]
        return [
            Button("watch", "Watch", lambda: go.replay(game), enabled=played),
            Button("practise", "Practise", self.practise),
            share,
            back,
        ]

    def commands(self) -> Commands:
        again: Commands = {Command.NEW_GAME: self.practise} if self.attempt.finished else {}
        return super().commands() | again

    def cards(self) -> list[Card]:
        if self.session.state.moves or self.session.finished or self.practising:
            return super().cards()
        return [Card(f"Make {self.goal} in the fewest moves", "Turns are free, so look first.")]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            self._note_end()

    def tick(self) -> None:
        super().tick()
        if self._race and self._race.done:
            race, self._race = self._race, None
            reached = not race.error and race.result.reached
            self.attempt.note_coach(race.result.moves if reached else None)
            self.shell.invalidate()

    def result(self) -> Card | None:
        session, attempt = self.session, self.attempt
        if not session.finished:
            return None
        moves, coach, counted = attempt.moves_to_goal, attempt.result.coach, attempt.result.moves
        if self.practising:
            moves = session.state.moves if session.reached_goal else None
        text = self._comparison(moves, coach)
        if self.practising or not attempt.counts:
            outcome = f"took {count(counted, 'move')}" if counted else f"fell short of {self.goal}"
            text += f" The attempt that counts {outcome}."
        elif attempt.result.late:
            text += " Played late, so it is not part of a streak."
        review = Button(
            "review",
            "Review",
            lambda: self.shell.go.review(session.game, self.goal),
            enabled=session.state.moves > 0,
        )
        copy = [] if self.practising else [Button("copy", "Copy result", self._copy)]
        loss = "No moves left" if session.state.over else "Given up"
        return Card(
            f"{self.goal} in {count(moves, 'move')}" if moves else loss,
            text,
            "accent" if moves else "warning",
            figures=(
                Figure("You", str(moves or "–")),
                Figure("The coach", "…" if self._race else str(coach or "–")),
            ),
            buttons=(Button("done", "Done", self.close, primary=True), review, *copy),
        )

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self.attempt.give_up()
            self._note_end()

        text = "The day then counts as lost. You can still practise its cube."
        aside = "To go on later instead, choose Back: the attempt is kept."
        answers = [Button("play_on", "Play on", nothing), Button("give_up", "Give up", give_up)]
        self.shell.open(QuestionBox(self.shell, "Give up this attempt?", text, answers, aside))

    def _note_end(self) -> None:
        attempt = self.attempt
        if not attempt.finished:
            return
        attempt.leave()
        note_on_screen(self.shell.library, None)
        if self.goal and not (attempt.result.coach or self._race):
            start = attempt.game.timeline.start
            self._race = self.shell.host.coach.ask(play_from, start, "coach", self.goal)

    def _comparison(self, moves: int | None, coach: int | None) -> str:
        if self._race:
            return "The coach is playing the same cube…"
        if not (moves and coach):
            return "The coach stopped before the end." if moves else "You can practise this cube."
        if moves == coach:
            return "Level with the coach."
        margin = count(abs(moves - coach), "move")
        return (
            f"You beat the coach by {margin}!" if moves < coach else f"{margin} behind the coach."
        )

    def _copy(self) -> None:
        text = self.attempt.shareable()
        copied, words = self.shell.copy(text, f"Copied: {text}")
        self.shell.say(words if copied else f"{words} {text}")
