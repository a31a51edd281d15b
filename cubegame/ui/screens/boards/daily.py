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
from cubegame.wording import day_and_month, marked, number, tr, trn


class DailyScreen(SessionScreen):
    _coachs_game: Job[Result] | None = None  # while the coach plays the same cube

    def __init__(self, shell: Shell, attempt: DailySession) -> None:
        super().__init__(shell, attempt)
        self.attempt = attempt
        self.title = (
            marked("Daily sprint") if attempt.result.kind == "sprint" else marked("Daily scramble")
        )
        note_on_screen(shell.library, attempt.day)
        self._note_end()

    @property
    def practising(self) -> bool:
        return self.session is not self.attempt

    def practise(self) -> None:
        self.title = marked("Practice")
        self.start(practice_after(self.attempt, self.shell.library))

    def close(self) -> None:
        note_on_screen(self.shell.library, None)
        super().close()

    def closed(self) -> None:
        super().closed()
        self.attempt.leave()

    def figures(self) -> list[Figure]:
        late = tr("late") if self.attempt.late else ""
        day = Figure(tr("Day"), day_and_month(self.attempt.day), late)
        return [Figure(tr("Moves"), number(self.session.state.moves)), day]

    def buttons(self) -> list[Button]:
        go, game, back = self.shell.go, self.session.game, Button("back", tr("Back"), self.close)
        played = game.state.moves > 0
        share = Button("share", tr("Share"), lambda: go.share(file_of(game)), enabled=played)
        if self.practising:
            return [
                *super().buttons(),
                Button("restart", tr("Restart"), self.practise),
                share,
                back,
            ]
        if not self.attempt.finished:
            return [Button("give_up", tr("Give up"), self._ask_to_give_up), back]
        return [
            Button("watch", tr("Watch"), lambda: go.replay(game), enabled=played),
            Button("practise", tr("Practise"), self.practise),
            share,
            back,
        ]

    def commands(self) -> Commands:
        again: Commands = {Command.NEW_GAME: self.practise} if self.attempt.finished else {}
        return super().commands() | again

    def cards(self) -> list[Card]:
        if self.session.state.moves or self.session.finished or self.practising:
            return super().cards()
        task = tr("Make {goal} in the fewest moves", goal=self.goal)
        return [Card(task, tr("Turns are free, so look first."))]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            self._note_end()

    def result(self) -> Card | None:
        session, attempt = self.session, self.attempt
        if not session.finished:
            return None
        moves, coach = attempt.moves_to_goal, attempt.result.coach
        if self.practising:
            moves = session.state.moves if session.reached_goal else None
        text = f"{self._comparison(moves, coach)} {self._standing()}".strip()
        review = Button(
            "review",
            tr("Review"),
            lambda: self.shell.go.review(session.game, self.goal),
            enabled=session.state.moves > 0,
        )
        copy = [] if self.practising else [Button("copy", tr("Copy result"), self._copy)]
        if moves:
            heading = trn(
                "{goal} in {count} move", "{goal} in {count} moves", moves, goal=self.goal
            )
        else:
            heading = tr("No moves left") if session.state.over else tr("Given up")
        return Card(
            heading,
            text,
            "accent" if moves else "warning",
            figures=(
                Figure(tr("You"), str(moves or "–")),
                Figure(tr("The coach"), "…" if self._coachs_game else str(coach or "–")),
            ),
            buttons=(Button("done", tr("Done"), self.close, primary=True), review, *copy),
        )

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self.attempt.give_up()
            self._note_end()

        text = tr("The day then counts as lost. You can still practise its cube.")
        aside = tr("To go on later instead, choose Back: the attempt is kept.")
        answers = [
            Button("play_on", tr("Play on"), nothing),
            Button("give_up", tr("Give up"), give_up),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Give up this attempt?"), text, answers, aside))

    def _note_end(self) -> None:
        attempt = self.attempt
        if not attempt.finished:
            return
        attempt.leave()
        note_on_screen(self.shell.library, None)
        if self.goal and not (attempt.result.coach or self._coachs_game):
            start = attempt.game.timeline.start
            job = self.shell.host.coach.ask(play_from, start, "coach", self.goal)
            self._coachs_game = self.shell.watch(self, job, self._note_coach)

    def _note_coach(self, job: Job[Result]) -> None:
        self._coachs_game = None
        if job.succeeded and job.result.reached:
            self.attempt.note_coach(job.result.moves)

    def _comparison(self, moves: int | None, coach: int | None) -> str:
        if self._coachs_game:
            return tr("The coach is playing the same cube…")
        if not moves:
            return tr("You can practise this cube.")
        if not coach:
            return tr("The coach stopped before the end.")
        if moves == coach:
            return tr("Level with the coach.")
        if moves < coach:
            return trn(
                "You beat the coach by {count} move!",
                "You beat the coach by {count} moves!",
                coach - moves,
            )
        return trn(
            "{count} move behind the coach.", "{count} moves behind the coach.", moves - coach
        )

    def _standing(self) -> str:
        """Why this game is no part of the streak, if it is not."""
        result = self.attempt.result
        if self.attempt.counts and not self.practising:
            return tr("Played late, so it is not part of a streak.") if result.late else ""
        if not result.moves:
            return tr("The attempt that counts fell short of {goal}.", goal=self.goal)
        return trn(
            "The attempt that counts took {count} move.",
            "The attempt that counts took {count} moves.",
            result.moves,
        )

    def _copy(self) -> None:
        text = _result_to_share(self.attempt)
        copied, words = self.shell.copy(text, tr("Copied: {text}", text=text))
        self.shell.say(words if copied else f"{words} {text}")


def _result_to_share(attempt: DailySession) -> str:
    """One line, with any notes in brackets after it."""
    day, goal, result = attempt.day.isoformat(), attempt.policy.goal, attempt.result
    if moves := attempt.moves_to_goal:
        parts = [
            trn(
                "Cube 2048 daily {day}: {goal} in {count} move",
                "Cube 2048 daily {day}: {goal} in {count} moves",
                moves,
                day=day,
                goal=goal,
            )
        ]
    else:
        parts = [tr("Cube 2048 daily {day}: {goal} not reached", day=day, goal=goal)]
    if result.coach:
        parts.append(tr("(coach: {moves})", moves=result.coach))
    if not attempt.counts:
        parts.append(tr("(practice)"))
    elif result.late:
        parts.append(tr("(late)"))
    return " ".join(parts)
