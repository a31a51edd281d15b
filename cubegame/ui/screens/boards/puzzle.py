"""Playing one puzzle, or the endless run of them."""

from collections.abc import Callable
from functools import partial

from cubegame.coach.process import STOPPED
from cubegame.game.session import News
from cubegame.modes.endless import EndlessRun, EndlessSession
from cubegame.modes.puzzles import Outcome, Puzzle, PuzzleSession, puzzle_after
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.puzzle_supply import PuzzleSupply
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import marked, number, tr, trn

_SOLVED = {
    Outcome.NO_PAR: marked("Solved"),
    Outcome.OVER_PAR: marked("Solved"),
    Outcome.AT_PAR: marked("Solved at par"),
    Outcome.UNDER_PAR: marked("Solved under par"),
}


class PuzzleScreen(SessionScreen):
    """A puzzle being played. `on_leaving` is told which one was on screen last."""

    title = marked("Puzzle")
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
        values = {tr("Moves"): self.session.state.moves, tr("Par"): self.puzzle.par}
        return [Figure(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        return [
            *super().buttons(),
            Button("restart", tr("Restart"), self.restart),
            Button("share", tr("Share"), lambda: self.shell.go.share(self.puzzle.as_file())),
            self._way_out("out"),
        ]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

    def cards(self) -> list[Card]:
        title, idea, goal = self.puzzle.title, self.puzzle.idea, self.puzzle.goal
        task = Card(title or tr("Puzzle"), idea or tr("Make {goal}.", goal=goal))
        return [] if self.session.finished else super().cards() or [task]

    def footer(self) -> str:
        par = self.puzzle.par
        if par and self.session.state.moves >= par and not self.session.finished:
            key = self.shell.keymap.cap("new_game")
            return tr("Past par, but you can play on. Undo, or press {key} to restart.", key=key)
        return super().footer()

    def result(self) -> Card | None:
        again = Button("again", tr("Try again"), self.restart)
        if self.session.reached_goal:
            return self._solved(again)
        if self.session.state.over:
            buttons = again._replace(primary=True), self._way_out("leave")
            return Card(tr("No moves left"), tr("Undo, or try again."), "warning", buttons=buttons)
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
        return Button(id, tr("Back"), self.close)

    def _onwards(self) -> Button | None:
        following = puzzle_after(self.puzzle)
        return following and Button("next", tr("Next"), partial(self._go_to, following))

    def _reward(self, outcome: Outcome) -> str:
        if not (self.puzzle.id and outcome in (Outcome.AT_PAR, Outcome.UNDER_PAR)):
            return ""
        return (
            tr("A star is for par without hints.")
            if self.session.solved_with_hint
            else tr("That is a star.")
        )

    def _solved(self, again: Button) -> Card:
        moves, goal, par = self.session.state.moves, self.puzzle.goal, self.puzzle.par
        outcome = self.puzzle.outcome(moves)
        sentences = [
            trn(
                "You made {goal} in {count} move.",
                "You made {goal} in {count} moves.",
                moves,
                goal=goal,
            )
        ]
        if outcome is Outcome.OVER_PAR:
            sentences.append(tr("Par is {par}. Can you find the shorter way?", par=par))
        sentences.append(self._reward(outcome))
        onwards, leave = self._onwards(), self._way_out("leave")
        first, *rest = (onwards, again, leave) if onwards else (leave, again)
        return Card(
            tr(_SOLVED[outcome]),
            " ".join(filter(None, sentences)),
            "accent",
            award=self.puzzle.goal,
            buttons=(first._replace(primary=True), *rest),
        )


class EndlessScreen(PuzzleScreen):
    """The endless run's puzzles, one after another."""

    title = marked("Endless")
    session: EndlessSession

    def __init__(self, shell: Shell, run: EndlessRun, first: Puzzle) -> None:
        super().__init__(shell, EndlessSession(first, run))
        self._run = run
        self._wants_next = False
        self._supply = PuzzleSupply(self, run, self._go_on_if_ready)
        self._supply.refill()

    def figures(self) -> list[Figure]:
        return [*super().figures(), Figure(tr("Rating"), number(self._run.rating))]

    def buttons(self) -> list[Button]:
        skip = Button("skip", tr("Skip"), self._next, enabled=not self.session.reached_goal)
        return [skip if spec.id == "redo" else spec for spec in super().buttons()]

    def restart(self) -> None:
        self.start(EndlessSession(self.puzzle, self._run, restart=True))

    def footer(self) -> str:
        return tr("Making the next puzzle…") if self._wants_next else super().footer()

    def tell(self, news: News) -> None:
        if News.GOAL in news:
            self._supply.refill()

    def _next(self) -> None:
        """Goes to the next puzzle. One that is left unsolved counts as failed."""
        self._run.end(self.puzzle, 0)
        self._wants_next = True
        self._supply.refill()
        self._go_on_if_ready()

    def _go_on_if_ready(self) -> None:
        if self._wants_next and (puzzle := self._run.current):
            self._wants_next = False
            self.start(EndlessSession(puzzle, self._run))
        elif self._wants_next and self._supply.failed:
            self._wants_next = False
            self.shell.refuse(tr(STOPPED))

    def _onwards(self) -> Button:
        return Button("next", tr("Next"), self._next)

    def _reward(self, outcome: Outcome) -> str:
        rating, change = number(self._run.rating), self.session.rating_change
        if not change:
            return tr("Your rating stays {rating}.", rating=rating)
        if change > 0:
            return tr("Your rating rises by {points} to {rating}.", points=change, rating=rating)
        if self.session.solved_with_hint:
            return tr(
                "With a hint, your rating falls by {points} to {rating}.",
                points=-change,
                rating=rating,
            )
        return tr("Your rating falls by {points} to {rating}.", points=-change, rating=rating)
