"""Playing one puzzle, or the endless run of them."""

from collections.abc import Callable
from functools import partial

from cubegame.errors import PlainError
from cubegame.modes.endless import EndlessRun, EndlessSession
from cubegame.modes.puzzles import Puzzle, PuzzleSession, puzzle_after
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number


class PuzzleScreen(SessionScreen):
    """`on_leaving` is told which puzzle was up last."""

    title = "Puzzle"
    gives_advice = False
    session: PuzzleSession

    def __init__(
        self,
        shell: Shell,
        session: PuzzleSession,
        on_leaving: Callable[[Puzzle], None] | None = None,
    ) -> None:
        super().__init__(shell, session)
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
            Button("share", "Share", lambda: self.shell.go.share(self.puzzle.as_file())),
            self._way_out("out"),
        ]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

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
            return self._solved(again)
        if self.session.state.over:
            buttons = again._replace(primary=True), self._way_out("leave")
            return Card("No moves left", "Undo, or try again.", "warning", buttons=buttons)
        return None

    def closed(self) -> None:
        super().closed()
        if self._on_leaving:
            self._on_leaving(self.puzzle)

    def restart(self) -> None:
        self.start(PuzzleSession(self.puzzle, self.shell.library, restart=True))

    def _go_to(self, puzzle: Puzzle) -> None:
        self.start(PuzzleSession(puzzle, self.shell.library))

    def _way_out(self, id: str) -> Button:
        return Button(id, "Back", self.close)

    def _onwards(self) -> Button | None:
        following = puzzle_after(self.puzzle)
        return following and Button("next", "Next", partial(self._go_to, following))

    def _reward(self, at_par: bool) -> str:
        if not (at_par and self.puzzle.id):
            return ""
        return "A star is for par without hints." if self.session.hinted else "That is a star."

    def _solved(self, again: Button) -> Card:
        moves, par = self.session.state.moves, self.puzzle.par
        heading, text = "Solved", f"You made {self.puzzle.goal} in {count(moves, 'move')}."
        if par and moves > par:
            text += f" Par is {par}. Can you find the shorter way?"
        elif par:
            heading = "Solved at par" if moves == par else "Solved under par"
        onwards, leave = self._onwards(), self._way_out("leave")
        first, *rest = (onwards, again, leave) if onwards else (leave, again)
        return Card(
            heading,
            f"{text} {self._reward(heading != 'Solved')}",
            "accent",
            tile=self.puzzle.goal,
            buttons=(first._replace(primary=True), *rest),
        )


class EndlessScreen(PuzzleScreen):
    title = "Endless"
    session: EndlessSession

    def __init__(self, shell: Shell, run: EndlessRun, first: Puzzle) -> None:
        super().__init__(shell, EndlessSession(first, run))
        self._run = run
        self._wants_next = self._stalled = False

    def figures(self) -> list[Figure]:
        return [*super().figures(), Figure("Rating", number(self._run.rating))]

    def buttons(self) -> list[Button]:
        skip = Button("skip", "Skip", self._next, enabled=not self.session.reached_goal)
        return [skip if spec.id == "redo" else spec for spec in super().buttons()]

    def restart(self) -> None:
        self.start(EndlessSession(self.puzzle, self._run, restart=True))

    def footer(self) -> str:
        return "Making the next puzzle…" if self._wants_next else super().footer()

    def tick(self) -> None:
        super().tick()
        try:
            if not self._stalled:
                self._run.stock_up()
        except PlainError as error:
            self._wants_next, self._stalled = False, True
            self.shell.refuse(str(error))
            self.shell.invalidate()
        if self._wants_next and (puzzle := self._run.current):
            self._wants_next = False
            self.start(EndlessSession(puzzle, self._run))
            self.shell.invalidate()

    def _next(self) -> None:
        """A puzzle that is left unsolved counts as failed."""
        self._run.end(self.puzzle, 0)
        self._wants_next, self._stalled = True, False
        self.tick()

    def _onwards(self) -> Button:
        return Button("next", "Next", self._next)

    def _reward(self, at_par: bool) -> str:
        rating, change = number(self._run.rating), self.session.change
        if not change:
            return f"Your rating stays {rating}."
        cause = "With a hint, your" if self.session.hinted else "Your"
        return f"{cause} rating {'rises' if change > 0 else 'falls'} by {abs(change)} to {rating}."
