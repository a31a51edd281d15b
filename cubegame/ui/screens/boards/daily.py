"""Playing the daily sprint, and its end box."""

from concurrent.futures import Future
from datetime import date

from cubegame.coach.simulation.games import Result, play_from
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import News
from cubegame.modes.daily import GOAL, DailySession, note_on_screen, start_for
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number


class DailyScreen(SessionScreen):
    session: DailySession
    _race: Future[Result] | None = None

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

    def figures(self) -> list[Figure]:
        return [Figure("Moves", number(self.session.state.moves))]

    def buttons(self) -> list[Button]:
        helps = super().buttons() if self.session.practice else []
        return [*helps, Button("back", "Back", self.close)]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            note_on_screen(self.shell.library, None)
            if not self.session.result.coach:
                self._race = self.shell.host.coach.ask(
                    play_from, start_for(self.session.day), "coach", GOAL
                )

    def tick(self) -> None:
        super().tick()
        if self._race and self._race.done():
            race, self._race = self._race, None
            self.session.note_coach(None if race.exception() else race.result().moves)
            self.shell.invalidate()

    def result(self) -> Card | None:
        session = self.session
        if not session.finished:
            return None
        moves, coach, counted = session.moves_to_goal, session.result.coach, session.result.moves
        text = self._comparison(moves, coach)
        if session.practice:
            outcome = f"took {count(counted, 'move')}" if counted else "ran out of moves"
            text += f" The attempt that counts {outcome}."
        return Card(
            f"{GOAL} in {count(moves, 'move')}" if moves else "No moves left",
            text,
            "accent" if moves else "warning",
            figures=(
                Figure("You", str(moves or "–")),
                Figure("The coach", "…" if self._race else str(coach or "–")),
            ),
            buttons=(
                Button("done", "Done", self.close, primary=True),
                Button(
                    "review",
                    "Review",
                    lambda: self.shell.go.review(session.game, GOAL),
                ),
                Button("copy", "Copy result", self._copy),
            ),
        )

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
        text = self.session.shareable()
        copied = self.shell.host.copy_text(text)
        self.shell.say(f"Copied: {text}" if copied else f"There is no clipboard here. {text}")
