"""Playing one puzzle. It has a game of its own, so the saved game never notices."""

from collections.abc import Callable
from functools import partial

from cubegame.game.session import News
from cubegame.modes.puzzles import Puzzle, PuzzleSession, puzzle_after
from cubegame.rules.actions import Action
from cubegame.ui.board.layout import MARGIN, TOP_BAR
from cubegame.ui.parts.dialog import QuestionBox
from cubegame.ui.parts.session_screen import END_BOX_DELAY, SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number

_CAPTION = 34  # the height of the line with the title and the idea


class PuzzleScreen(SessionScreen):
    """`on_leaving` is told which puzzle was up last."""

    title = "Puzzle"

    def __init__(
        self, shell: Shell, puzzle: Puzzle, on_leaving: Callable[[Puzzle], None] | None = None
    ) -> None:
        super().__init__(shell, PuzzleSession(puzzle, shell.library))
        self.puzzle = puzzle
        self._on_leaving = on_leaving

    def figures(self) -> list[tuple[str, str]]:
        values = {
            "Goal": self.puzzle.goal,
            "Moves": self.session.state.moves,
            "Par": self.puzzle.par,
        }
        return [(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("restart", "Restart", self.restart), self._way_out()]

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | {"new_game": self.restart}

    def footer(self) -> str:
        state, par = self.session.state, self.puzzle.par
        restart = f"Undo, or press {self.shell.keymap.cap('new_game')} to restart."
        if self.session.reached_goal:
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

    def refused(self, action: Action) -> None:
        if self.session.reached_goal:
            self._tell_solved()
        elif not self.session.state.over:  # the footer says so
            super().refused(action)

    def tell(self, news: News) -> None:
        if News.GOAL in news:
            self.shell.host.play_sound("win", 0)
            self._tell_solved(END_BOX_DELAY)

    def closed(self) -> None:
        super().closed()
        if self._on_leaving:
            self._on_leaving(self.puzzle)

    def restart(self) -> None:
        self.start(PuzzleSession(self.puzzle, self.shell.library))

    def _go_to(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.restart()

    def _way_out(self) -> Button:
        return Button("leave", "Puzzles" if self.puzzle.id else "Leave", self.close)

    def _idea(self) -> str:
        idea, edge_merges = (
            self.puzzle.idea or f"Make {self.puzzle.goal}.",
            self.session.state.edge_merges,
        )
        if not (edge_merges and self.shell.settings.edge_merges):
            idea += f" Edge merges are {'on' if edge_merges else 'off'} here."
        return idea

    def _tell_solved(self, delay: float = 0.0) -> None:
        moves, par = self.session.state.moves, self.puzzle.par
        heading, aside = "Solved", ""
        if par and moves > par:
            aside = f"Par is {par}. Can you find the shorter way?"
        elif par:
            heading = "Solved at par" if moves == par else "Solved under par"
        answers = [self._way_out(), Button("try_again", "Try again", self.restart)]
        if following := puzzle_after(self.puzzle):
            answers.insert(0, Button("next", "Next", partial(self._go_to, following)))
        text = f"You made {self.puzzle.goal} in {count(moves, 'move')}."
        self.shell.open(QuestionBox(self.shell, heading, text, answers, aside, delay))
