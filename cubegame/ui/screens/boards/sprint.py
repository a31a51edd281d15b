"""Playing the daily sprint, and its end box."""

from collections.abc import Callable
from datetime import date

from cubegame.game.kept_game import KeptGame
from cubegame.modes.sprint import GOAL, reached_goal, seed_for, shareable
from cubegame.modes.sprints import Attempt, Sprints
from cubegame.rules.step import Step
from cubegame.ui.parts.bars import draw_figure
from cubegame.ui.parts.dialog import Column, Question
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.session_screen import END_BOX_DELAY, Table
from cubegame.ui.screens.boards.review import ReviewBox
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import count, number

_PRACTICE = "Practice sprint"


class SprintScreen(Table[KeptGame]):
    goal = GOAL

    def __init__(self, shell: Shell, day: date) -> None:
        self.sprints = Sprints(shell.library)
        self.attempt: Attempt = self.sprints.attempt(day)
        super().__init__(shell, self.attempt.game)
        self.title = _PRACTICE if self.attempt.practice else "Daily sprint"
        self.sprints.on_screen = True

    def practise_from(self, game: KeptGame) -> None:
        self.shell.close_above(self)
        self.attempt, self.title = Attempt(self.attempt.day, game, practice=True), _PRACTICE
        self.start(game)

    def close(self) -> None:
        self.sprints.on_screen = False
        super().close()

    def figures(self) -> list[tuple[str, str]]:
        state = self.game.state
        values = {"Goal": GOAL, "Highest": max(state.tiles), "Moves": state.moves}
        return [(name, number(value)) for name, value in values.items()]

    def buttons(self) -> list[Button]:
        undo = Button("Undo", self.undo, enabled=self.game.timeline.can_undo)
        helps = [undo, self.hints.button()] if self.attempt.practice else []
        return [*helps, Button("Back", self.close)]

    def commands(self) -> dict[str, Callable[[], object]]:
        helps = {"undo": self.undo, "redo": self.redo, "hint": self.hints.request}
        if not self.attempt.practice:
            refusal = "The attempt that counts has no undo or hints. Practice has both."
            return super().commands() | dict.fromkeys(helps, lambda: self.shell.say(refusal))
        return super().commands() | helps

    def changed(self, step: Step | None) -> None:
        self.shell.library.save(self.game)
        state = self.game.state
        if reached_goal(state) or state.over:
            moves = state.moves if reached_goal(state) else None
            self.sprints.finish(self.attempt, moves)
            self.sprints.on_screen = False
            if moves:
                self.shell.host.play_sound("win", 0)
            self.shell.open(SprintEndBox(self, moves))


class SprintEndBox(Question):
    def __init__(self, sprint: SprintScreen, moves: int | None) -> None:
        heading = f"{GOAL} in {count(moves, 'move')}" if moves else "No moves left"
        super().__init__(sprint.shell, heading, "", [], delay=END_BOX_DELAY, on_escape=sprint.close)
        self.width = 520
        self._sprint, self._moves, self._day = sprint, moves, sprint.attempt.day
        result = sprint.sprints.result(self._day)
        self.coach = result.coach if result else None
        if result and sprint.attempt.practice:
            counted = f"took {count(result.moves, 'move')}" if result.moves else "ran out of moves"
            self.aside = f"This was practice. The attempt that counts {counted}."
        self._race = None
        if not self.coach:
            self._race = self.shell.host.coach.ask("race", seed_for(self._day), GOAL)

    def tick(self) -> None:
        if self._race and self._race.done():
            self.coach = None if self._race.exception() else self._race.result()
            self._sprint.sprints.note_coach(self._day, self.coach)
            self._race = None
            self.shell.invalidate()

    def fill(self, column: Column) -> None:
        canvas, sprint = column.canvas, self._sprint
        column.heading(self.heading)
        figures = {"You": self._moves or "–", "The coach": "…" if self._race else self.coach or "–"}
        for rect, (name, moves) in zip(column.split(2, 58, gap=12), figures.items(), strict=True):
            draw_figure(canvas, rect, name, str(moves), canvas.theme.button)
        column.paragraph(self._comparison())
        if self.aside:
            column.paragraph(self.aside, soft=True)
        review = Button("Review", self._review)
        column.buttons(
            [Button("Done", sprint.close, True), review, Button("Copy result", self._copy)]
        )
        if self._race:
            canvas.redraw_at(canvas.now + 5 * POLL_SECONDS)

    def _comparison(self) -> str:
        if self._race:
            return "The coach is playing the same cube…"
        if not (self._moves and self.coach):
            return (
                "The coach stopped before the end."
                if self._moves
                else "You can practise this cube."
            )
        if self._moves == self.coach:
            return "Level with the coach."
        margin = count(abs(self._moves - self.coach), "move")
        return (
            f"You beat the coach by {margin}!"
            if self._moves < self.coach
            else f"{margin} behind the coach."
        )

    def _review(self) -> None:
        self.shell.open(ReviewBox(self.shell, self._sprint.game, self._sprint.practise_from))

    def _copy(self) -> None:
        text = shareable(self._day, self._moves, self.coach, self._sprint.attempt.practice)
        copied = self.shell.host.copy_text(text)
        self.aside = f"Copied: {text}" if copied else f"There is no clipboard here. {text}"
