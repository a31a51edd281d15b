"""Before and after the practice of mistakes: what is due, and how it went."""

from cubegame.coach.judging import Verdict
from cubegame.coach.process import STOPPED
from cubegame.coach.review.summary import PlayedMove
from cubegame.coach.review.verdicts import verdicts_on
from cubegame.jobs import Job
from cubegame.modes import mistakes
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import progress_bar
from cubegame.wording import tr, trn


class PracticeBox(Dialog):
    width = 500.0
    quiz: mistakes.Quiz | None = None  # the last one
    _job: Job[list[Verdict | None]] | None = None

    @property
    def _due(self) -> int:
        return mistakes.count_due(self.shell.library, self.shell.host.today())

    def fill(self, column: Column) -> None:
        column.heading(tr("Practise your mistakes"))
        if self.quiz and (answers := self.quiz.found):
            found = sum(answers.values())
            column.paragraph(
                tr("You found {found} of {count} at first try.", found=found, count=len(answers))
            )
        if due := self._due:
            column.paragraph(
                trn("{count} mistake is waiting.", "{count} mistakes are waiting.", due)
            )
            aside = tr("Find a good move at first try, and that mistake is gone for good.")
        elif waiting := mistakes.count_open(self.shell.library):
            column.paragraph(
                tr("That is all for today.") if self.quiz else tr("Nothing is due today.")
            )
            aside = trn(
                "{count} mistake comes back tomorrow.",
                "{count} mistakes come back tomorrow.",
                waiting,
            )
        else:
            column.paragraph(tr("There is nothing to practise."))
            aside = tr("Review a game, and its costliest mistakes come back here the next day.")
        column.paragraph(aside, soft=True)
        if self._job and self._job.error:
            column.warning(tr(STOPPED))
        elif self._job and not self._job.done:
            progress_bar(column.canvas, column.take(6), self._job.progress)

    def buttons(self) -> list[Button]:
        if not self._due:
            return [Button("done", tr("Done"), self.close, primary=True)]
        start = Button("start", tr("Start"), self._start, primary=True)
        return [start, Button("done", tr("Not now"), self.close)]

    def _start(self) -> None:
        """The store has only the positions, so the coach judges them afresh."""
        if self._job is None or self._job.done:
            moves = mistakes.due_moves(self.shell.library, self.shell.host.today())
            job = self.shell.host.coach.ask(verdicts_on, moves)
            self._job = self.shell.watch(self, job, lambda job: self._ask(moves, job))

    def _ask(self, moves: list[PlayedMove], job: Job[list[Verdict | None]]) -> None:
        if job.succeeded:
            shell = self.shell
            judged = zip(moves, job.result, strict=True)
            self.quiz = mistakes.practice_quiz(shell.library, judged, shell.host.today())
            if self.quiz.mistakes:
                shell.go.practice_questions(self.quiz)
