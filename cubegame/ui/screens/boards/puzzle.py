"""Playing one puzzle."""

from collections.abc import Callable
from functools import partial

from cubegame.modes.puzzles import Puzzle, PuzzleSession, puzzle_after
from cubegame.ui.parts.board_screen import Commands
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number


class PuzzleScreen(SessionScreen):
    """`on_leaving` is told which puzzle was up last."""

    title = "Puzzle"
    gives_advice = False
    session: PuzzleSession

    def __init__(
        self, shell: Shell, puzzle: Puzzle, on_leaving: Callable[[Puzzle], None] | None = None
    ) -> None:
        super().__init__(shell, PuzzleSession(puzzle, shell.library))
        self._on_leaving = on_leaving

    @property
    def puzzle(self) -> Puzzle:
        return self.session.puzzle

    def figures(self) -> list[Figure]:
        values = {"Moves": self.session.state.moves, "Par": self.puzzle.par}
        return [Figure(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        return [
            *super().buttons(),
            Button("restart", "Restart", self.restart),
            self._way_out("out"),
        ]

    def commands(self) -> Commands:
        return super().commands() | {"new_game": self.restart}

    def cards(self) -> list[Card]:
        idea = self.puzzle.idea or f"Make {self.puzzle.goal}."
        return [] if self.session.finished else super().cards() or [Card(self.puzzle.title, idea)]

    def footer(self) -> str:
        par = self.puzzle.par
        if par and self.session.state.moves >= par and not self.session.finished:
            key = self.shell.keymap.cap("new_game")
            return f"Past par, but you can play on. Undo, or press {key} to restart."
        return super().footer()

    def result(self) -> Card | None:
        again = Button("again", "Try again", self.restart)
        if self.session.reached_goal:
            return self._solved([again, self._way_out("leave")])
        if self.session.state.over:
            buttons = again._replace(primary=True), self._way_out("leave")
            return Card("No moves left", "Undo, or try again.", "warning", buttons=buttons)
        return None

    def closed(self) -> None:
        super().closed()
        if self._on_leaving:
            self._on_leaving(self.puzzle)

    def restart(self) -> None:
        self._go_to(self.puzzle)

    def _go_to(self, puzzle: Puzzle) -> None:
        self.start(PuzzleSession(puzzle, self.shell.library))

    def _way_out(self, id: str) -> Button:
        return Button(id, "Puzzles" if self.puzzle.id else "Leave", self.close)

    def _solved(self, buttons: list[Button]) -> Card:
        moves, par = self.session.state.moves, self.puzzle.par
        heading, text = "Solved", f"You made {self.puzzle.goal} in {count(moves, 'move')}."
        if par and moves > par:
            text += f" Par is {par}. Can you find the shorter way?"
        elif par:
            heading = "Solved at par" if moves == par else "Solved under par"
        if following := puzzle_after(self.puzzle):
            buttons = [Button("next", "Next", partial(self._go_to, following)), *buttons]
        else:
            buttons.reverse()
        first, *rest = buttons
        return Card(
            heading,
            text,
            "accent",
            tile=self.puzzle.goal,
            buttons=(first._replace(primary=True), *rest),
        )
