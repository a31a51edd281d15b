"""Playing one puzzle."""

from functools import partial

from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import (
    Outcome,
    Puzzle,
    PuzzleSession,
    changes_the_rule,
    puzzle_after,
    title_in_words,
)
from cubegame.ui.parts.awards import Star
from cubegame.ui.parts.playing import rule_banner
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import Card
from cubegame.ui.parts.playing.panel import Figure
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, number, tr, trn

_SOLVED = {
    Outcome.NO_PAR: marked("Solved"),
    Outcome.OVER_PAR: marked("Solved"),
    Outcome.AT_PAR: marked("Solved at par"),
    Outcome.UNDER_PAR: marked("Solved under par"),
}


class PuzzleScreen(AttemptScreen):
    title = marked("Puzzle")
    gives_advice = False
    session: PuzzleSession

    def began(self) -> None:
        library, puzzle = self.shell.library, self.puzzle
        if not (puzzle.id or self.is_rated):
            MyPuzzles(library).keep(puzzle)
        changed = changes_the_rule(puzzle, library, self.shell.settings.edge_merges)
        self.foot_height = rule_banner.HEIGHT if changed else 0

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        if self.foot_height and not self.session.reached_goal:
            rule_banner.draw_rule_banner(canvas, rect, self.puzzle.start.edge_merges)

    @property
    def puzzle(self) -> Puzzle:
        return self.session.task

    def figures(self) -> list[Figure]:
        values = {tr("Moves"): self.session.state.moves, tr("Par"): self.puzzle.par}
        return [Figure(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        return [
            *super().buttons(),
            Button("restart", tr("Restart"), self.restart),
            Button("share", tr("Share"), self.share),
            self._way_out("out"),
        ]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

    def cards(self) -> list[Card]:
        return [] if self.session.finished else super().cards() or [self._task()]

    def footer(self) -> str:
        par, key = self.puzzle.par, self.shell.keymap.keys_for(Command.NEW_GAME)
        if self.session.finished:
            return key_line(tr("{key}: try again", key=key), self.way_out())
        if par and self.session.state.moves >= par:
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

    def restart(self) -> None:
        self.go_on_with(self.session.restarted())

    def share(self) -> None:
        challenge = self.session.as_challenge if self.session.reached_goal else None
        self.shell.go.share(self.puzzle.as_file(), challenge=challenge)

    def _task(self) -> Card:
        puzzle = self.puzzle
        if puzzle.id:
            return Card(tr(puzzle.title), tr(puzzle.idea))
        title = title_in_words(puzzle.title, puzzle.start)
        return Card(title or tr("Puzzle"), tr("Make {goal}.", goal=puzzle.goal))

    def _go_to(self, puzzle: Puzzle) -> None:
        self.go_on_with(puzzle.take_up(self.shell.library, self.shell.host.today))

    def _way_out(self, id: str) -> Button:
        return Button(id, tr("Back"), self.close)

    def _onwards(self) -> Button | None:
        following = puzzle_after(self.puzzle)
        if following is None:
            return None
        return Button("next", tr("Next"), partial(self._go_to, following))

    def _reward(self) -> str:
        if not self.puzzle.par or self.session.earned_star:
            return ""
        if self.puzzle.outcome(self.session.state.moves) is Outcome.OVER_PAR:
            return tr("Par is {par}. Can you find the shorter way?", par=self.puzzle.par)
        return tr("A star is for par without hints.")

    def _solved(self, again: Button) -> Card:
        moves, goal = self.session.state.moves, self.puzzle.goal
        made = trn(
            "You made {goal} in {count} move.",
            "You made {goal} in {count} moves.",
            moves,
            goal=goal,
        )
        onwards, leave = self._onwards(), self._way_out("leave")
        first, *rest = (onwards, again, leave) if onwards else (leave, again)
        return Card(
            tr(_SOLVED[self.puzzle.outcome(moves)]),
            " ".join(filter(None, [made, self._reward()])),
            "accent",
            award=Star(self.session.earned_star) if self.puzzle.par else goal,
            buttons=(first._replace(primary=True), *rest),
        )


SCREEN = PuzzleScreen
