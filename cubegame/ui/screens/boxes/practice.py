"""Before and after the practice of mistakes: what is due, and how it went."""

from cubegame.coach.judging import Verdict
from cubegame.coach.process import STOPPED
from cubegame.coach.review.summary import PlayedMove
from cubegame.coach.review.verdicts import verdicts_on
from cubegame.jobs import Job
from cubegame.modes import mistakes
from cubegame.ui.parts.frames.dialog import Dialog
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr, trn

_JUDGING = "judging"


class PracticeBox(Dialog):
    width = 540.0
    quiz: mistakes.Quiz | None = None  # the last one
    _coach_stopped = False

    @property
    def _due(self) -> int:
        return mistakes.count_due(self.shell.library, self.shell.host.today())

    def heading(self) -> str:
        return tr("Practise your mistakes")

    def content(self) -> list[Node | None]:
        (news, aside), job = self._what_is_due(), self.shell.awaited(self, _JUDGING)
        return [
            self._last_result(),
            Text(news, kind="news"),
            Text(aside, tone="soft", kind="news"),
            Text(tr(STOPPED), tone="warning") if self._coach_stopped else None,
            ProgressBar(job.progress) if job else None,
        ]

    def buttons(self) -> list[Button]:
        if not self._due:
            return [Button("done", tr("Done"), self.close, primary=True)]
        start = Button("start", tr("Start"), self._start, primary=True, icon="play")
        return [start, Button("done", tr("Not now"), self.close)]

    def _last_result(self) -> Node | None:
        if not (self.quiz and (answers := self.quiz.found)):
            return None
        found = list(answers.values()).count(True)
        words = tr("You found {found} of {count} at first try.", found=found, count=len(answers))
        return Text(words, "strong", "accent", kind="news")

    def _what_is_due(self) -> tuple[str, str]:
        if due := self._due:
            return (
                trn("{count} mistake is waiting.", "{count} mistakes are waiting.", due),
                tr("Find a good move at first try, and that mistake is gone for good."),
            )
        if later := mistakes.count_open(self.shell.library):
            return (
                tr("That is all for today.") if self.quiz else tr("Nothing is due today."),
                trn(
                    "{count} mistake comes back tomorrow.",
                    "{count} mistakes come back tomorrow.",
                    later,
                ),
            )
        return (
            tr("There is nothing to practise."),
            tr("Review a game, and its costliest mistakes come back here the next day."),
        )

    def _start(self) -> None:
        """The store has only the positions, so the coach judges them afresh."""
        if not self.shell.awaited(self, _JUDGING):
            moves = mistakes.due_moves(self.shell.library, self.shell.host.today())
            job = self.shell.host.coach.ask(verdicts_on, moves)
            self.shell.watch(self, job, lambda job: self._ask(moves, job), name=_JUDGING)
            self._coach_stopped = False

    def _ask(self, moves: list[PlayedMove], job: Job[list[Verdict | None]]) -> None:
        self._coach_stopped = not job.succeeded
        if job.succeeded:
            shell = self.shell
            judged = zip(moves, job.result, strict=True)
            self.quiz = mistakes.practice_quiz(shell.library, judged, shell.host.today())
            if self.quiz.mistakes:
                shell.go.practice_questions(self.quiz)
