"""What the screens of all tasks share: resuming at launch, giving up, and following an import."""

from cubegame.game.contests.challenge import Challenge
from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.catalogue import task_of
from cubegame.modes.rivals import rival_at
from cubegame.modes.tasks import AttemptSession, Task
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.wording import tr

ON_SCREEN = "on_screen"  # the id of the attempt that the next launch opens on


class AttemptScreen(SessionScreen):
    attempt: AttemptSession

    def __init__(self, shell: Shell, attempt: AttemptSession) -> None:
        super().__init__(shell, attempt)
        self._show(attempt)

    @property
    def rival(self) -> Challenge | None:
        return rival_at(self.attempt.task.contest.id, self.shell.library)

    def go_on_with(self, attempt: AttemptSession) -> None:
        self.start(attempt)
        self._show(attempt)

    def began(self) -> None:
        """Another attempt is on the board."""

    def gave_up(self) -> None:
        """The player has ended the attempt."""

    def ask_to_give_up(self, heading: str, text: str, aside: str, label: str = "") -> None:
        def give_up() -> None:
            self.hints.follow(None)
            self.attempt.give_up()
            self.gave_up()

        answers = [
            Button("play_on", tr("Play on"), nothing),
            Button("give_up", label or tr("Give up"), give_up),
        ]
        self.shell.open(QuestionBox(self.shell, heading, text, answers, aside))

    def tick(self) -> None:
        super().tick()
        if self.session is self.attempt and self._is_overtaken():
            self.go_on_with(self._task_now().take_up(self.shell.library, self.shell.host.today))
            self.shell.invalidate()

    def uncovered(self) -> None:
        super().uncovered()
        self.shell.library.remember(ON_SCREEN, self.attempt.card.id)

    def closed(self) -> None:
        super().closed()
        if not self.shell.quitting:
            self.shell.library.remember(ON_SCREEN, "")

    def _show(self, attempt: AttemptSession) -> None:
        self.attempt = attempt
        self._others_at_first = self._others()
        self.shell.library.remember(ON_SCREEN, attempt.card.id)
        self.began()

    def _is_overtaken(self) -> bool:
        """Whether an import has brought a later copy, or an attempt that a blank one would hide."""
        if self.attempt.card.is_blank and self._others() != self._others_at_first:
            return True
        return self.attempt.is_outdated

    def _task_now(self) -> Task:
        """The one that a launch would open in this attempt's place."""
        return task_of(self.attempt.card, self.shell.library) or self.attempt.task

    def _others(self) -> list[Attempt]:
        attempts = self._task_now().attempts(self.shell.library)
        return [each for each in attempts if each.card.id != self.attempt.card.id]
