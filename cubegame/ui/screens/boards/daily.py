"""Playing the daily sprint, and its end box."""

from collections.abc import Sequence
from datetime import date

from cubegame.coach.simulation.games import play_from
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import News
from cubegame.modes.daily import GOAL, DailySession, note_on_screen, start_for
from cubegame.ui.parts.bars import draw_figure
from cubegame.ui.parts.dialog import QuestionBox
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.session_screen import END_BOX_DELAY, SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number


class DailyScreen(SessionScreen):
    session: DailySession

    def __init__(self, shell: Shell, day: date) -> None:
        super().__init__(shell, DailySession(day, shell.library))
        self.title = "Practice sprint" if self.session.practice else "Daily sprint"
        note_on_screen(shell.library, None if self.session.practice else day)

    def practise_from(self, game: KeptGame) -> None:
        self.shell.close_above(self)
        self.title = "Practice sprint"
        self.start(DailySession(self.session.day, self.shell.library, game))

    def close(self) -> None:
        note_on_screen(self.shell.library, None)
        super().close()

    def figures(self) -> list[tuple[str, str]]:
        state = self.session.state
        values = {"Goal": GOAL, "Highest": max(state.tiles), "Moves": state.moves}
        return [(name, number(value)) for name, value in values.items()]

    def buttons(self) -> list[Button]:
        helps = super().buttons() if self.session.practice else []
        return [*helps, Button("back", "Back", self.close)]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            note_on_screen(self.shell.library, None)
            if News.GOAL in news:
                self.shell.host.play_sound("win", 0)
            self.shell.open(SprintEndBox(self, self.session.moves_to_goal))


class SprintEndBox(QuestionBox):
    def __init__(self, sprint: DailyScreen, moves: int | None) -> None:
        heading = f"{GOAL} in {count(moves, 'move')}" if moves else "No moves left"
        super().__init__(sprint.shell, heading, "", [], delay=END_BOX_DELAY, on_escape=sprint.close)
        self.width = 520
        self._sprint, self._moves, self._day = sprint, moves, sprint.session.day
        result = sprint.session.result
        self.coach = result.coach
        if sprint.session.practice:
            counted = f"took {count(result.moves, 'move')}" if result.moves else "ran out of moves"
            self.aside = f"This was practice. The attempt that counts {counted}."
        self._race = None
        if not self.coach:
            self._race = self.shell.host.coach.ask(play_from, start_for(self._day), "coach", GOAL)

    def tick(self) -> None:
        if self._race and self._race.done():
            self.coach = None if self._race.exception() else self._race.result().moves
            self._sprint.session.note_coach(self.coach)
            self._race = None
            self.shell.invalidate()

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        column.heading(self.heading)
        figures = {"You": self._moves or "–", "The coach": "…" if self._race else self.coach or "–"}
        for rect, (name, moves) in zip(column.split(2, 58, gap=12), figures.items(), strict=True):
            draw_figure(canvas, rect, name, str(moves), canvas.theme.button)
        column.paragraph(self._comparison())
        if self.aside:
            column.paragraph(self.aside, soft=True)
        if self._race:
            canvas.redraw_at(canvas.now + 5 * POLL_SECONDS)

    def buttons(self) -> Sequence[Button]:
        return [
            Button("done", "Done", self._sprint.close, True),
            Button("review", "Review", self._review),
            Button("copy", "Copy result", self._copy),
        ]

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
        self.shell.go.review(self._sprint.session.game, self._sprint.practise_from)

    def _copy(self) -> None:
        text = self._sprint.session.shareable()
        copied = self.shell.host.copy_text(text)
        self.aside = f"Copied: {text}" if copied else f"There is no clipboard here. {text}"
