"""Playing one puzzle. It has a game of its own, so the saved game never notices."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from cubegame.game.timeline import Timeline
from cubegame.modes.puzzle_progress import PuzzleProgress
from cubegame.modes.puzzles import Puzzle, puzzle_after
from cubegame.rules.actions import MOVES
from cubegame.rules.step import Step
from cubegame.ui.board.layout import MARGIN, TOP_BAR
from cubegame.ui.parts.dialog import Question
from cubegame.ui.parts.session_screen import END_BOX_DELAY, Table
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import count, number

_CAPTION = 34  # the height of the line with the title and the idea


class PuzzleScreen(Table[Timeline]):
    """`on_leaving` is told which puzzle was up last."""

    title = "Puzzle"

    def __init__(
        self, shell: Shell, puzzle: Puzzle, on_leaving: Callable[[Puzzle], None] | None = None
    ) -> None:
        super().__init__(shell, Timeline(puzzle.start))
        self.puzzle, self.goal = puzzle, puzzle.goal
        self._on_leaving = on_leaving

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved(self.game.state)

    def figures(self) -> list[tuple[str, str]]:
        values = {"Goal": self.puzzle.goal, "Moves": self.game.state.moves, "Par": self.puzzle.par}
        return [(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        return [
            Button("Undo", self.undo, enabled=self.game.can_undo),
            Button("Redo", self.redo, enabled=self.game.can_redo),
            self.hints.button()._replace(enabled=not self.solved),
            Button("Restart", self.restart),
            self._way_out(),
        ]

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | {
            "hint": self._tell_solved if self.solved else self.hints.request,
            "new_game": self.restart,
            "undo": self.undo,
            "redo": self.redo,
        }

    def footer(self) -> str:
        state, par = self.game.state, self.puzzle.par
        restart = f"Undo, or press {self.shell.keymap.cap('new_game')} to restart."
        if self.solved:
            return f"Solved. {restart}"
        if state.over:
            return f"No moves left. {restart}"
        if par and state.moves >= par:
            return f"Past par, but you can play on. {restart}"
        return super().footer()

    def area(self, canvas: Canvas) -> Rect:
        area = super().area(canvas)
        return area._replace(y=area.y + _CAPTION, height=area.height - _CAPTION)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        title, idea = self.puzzle.title, self._idea()
        room, y = canvas.width - 2 * MARGIN, TOP_BAR + _CAPTION / 2 - 2
        title_width = min(canvas.text_width(title, 19, "bold"), room / 2)
        idea_width = min(canvas.text_width(idea, 17, "regular"), room - title_width - 14)
        left = round((canvas.width - title_width - 14 - idea_width) / 2)
        canvas.text(title, (left, y), 19, weight="bold", fit=title_width)
        at = (left + round(title_width) + 14, y)
        canvas.text(idea, at, 17, canvas.theme.soft_text, fit=idea_width)

    def ask_for_hint(self) -> Future[Any]:
        state, puzzle = self.game.state, self.puzzle
        if state.new_tiles:  # with luck in play there is no exact answer, only the coach's
            return super().ask_for_hint()
        return self.shell.host.coach.ask("puzzle", state, puzzle.goal, puzzle.par, puzzle.route())

    def perform(self, action: str, start: float = 0.0) -> None:
        if self.solved and action in MOVES:
            self.board.refuse(action, start)
            self._tell_solved()
        else:
            super().perform(action, start)

    def refused(self, action: str) -> None:
        super().refused(action)
        if self.game.state.over:
            self.shell.messages.hush()  # the footer says it

    def changed(self, step: Step | None) -> None:
        if step and step.action in MOVES and self.solved:
            PuzzleProgress(self.shell.library).note(self.puzzle, self.game.state.moves)
            self.shell.host.play_sound("win", 0)
            self._tell_solved(END_BOX_DELAY)

    def closed(self) -> None:
        self.hints.follow(None)
        if self._on_leaving:
            self._on_leaving(self.puzzle)

    def restart(self) -> None:
        self.start(Timeline(self.puzzle.start))

    def _go_to(self, puzzle: Puzzle) -> None:
        self.puzzle, self.goal = puzzle, puzzle.goal
        self.restart()

    def _way_out(self) -> Button:
        return Button("Puzzles" if self.puzzle.id else "Leave", self.close)

    def _idea(self) -> str:
        idea, edge_merges = self.puzzle.idea or f"Make {self.goal}.", self.game.state.edge_merges
        if not (edge_merges and self.shell.settings.edge_merges):
            idea += f" Edge merges are {'on' if edge_merges else 'off'} here."
        return idea

    def _tell_solved(self, delay: float = 0.0) -> None:
        moves, par = self.game.state.moves, self.puzzle.par
        heading, aside = "Solved", ""
        if par and moves > par:
            aside = f"Par is {par}. Can you find the shorter way?"
        elif par:
            heading = "Solved at par" if moves == par else "Solved under par"
        answers = [self._way_out(), Button("Try again", self.restart)]
        if following := puzzle_after(self.puzzle):
            answers.insert(0, Button("Next", partial(self._go_to, following)))
        text = f"You made {self.goal} in {count(moves, 'move')}."
        self.shell.open(Question(self.shell, heading, text, answers, aside, delay))


def open_own_puzzle(shell: Shell, puzzle: Puzzle) -> None:
    if puzzle.is_solved(puzzle.start):
        notice = (
            f"That puzzle has nothing to solve: its goal, {puzzle.goal}, is on the cube already."
        )
        shell.messages.notices.append(notice)
    else:
        shell.open(PuzzleScreen(shell, puzzle))
