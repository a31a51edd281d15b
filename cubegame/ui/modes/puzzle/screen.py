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
from cubegame.ui.modes.puzzle import ACCENT
from cubegame.ui.parts.awards import Star
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.rule_card import rule_card
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import marked, number, tr, trn

_SOLVED = {
    Outcome.NO_PAR: marked("Solved"),
    Outcome.OVER_PAR: marked("Solved"),
    Outcome.AT_PAR: marked("Solved at par"),
    Outcome.UNDER_PAR: marked("Solved under par"),
}


class PuzzleScreen(AttemptScreen):
    title = marked("Puzzle")
    accent = ACCENT
    gives_advice = shows_free_squares = False
    session: PuzzleSession

    def began(self) -> None:
        library, puzzle = self.shell.library, self.puzzle
        if not (puzzle.id or self.is_rated):
            MyPuzzles(library).keep(puzzle)
        self._has_new_rule = changes_the_rule(puzzle, library, self.shell.settings.edge_merges)

    @property
    def puzzle(self) -> Puzzle:
        return self.session.task

    def figures(self) -> list[Figure]:
        values = {tr("Moves"): self.session.state.moves, tr("Par"): self.puzzle.par}
        return [Figure(name, number(value)) for name, value in values.items() if value is not None]

    def buttons(self) -> list[Button]:
        if self.session.finished:  # the result has the others
            return [*super().buttons(), self.back_button()]
        restart = Button("restart", tr("Restart"), self.restart, icon="restart")
        return [*super().buttons(), restart, self._share_button(), self.back_button()]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

    def cards(self) -> list[SideCard]:
        if self.session.finished:
            return []
        rule = [rule_card(self.puzzle.start.edge_merges)] if self._has_new_rule else []
        return rule + (super().cards() or [self._task()])

    def footer(self) -> Node:
        par, key = self.puzzle.par, self.shell.keymap.keys_for(Command.NEW_GAME)
        if self.session.finished:
            return key_line(tr("{key}: try again", key=key), self.way_out())
        if par and self.session.state.moves >= par:
            text = tr("Past par, but you can play on. Undo, or press {key} to restart.", key=key)
            return key_line(text)
        return super().footer()

    def result(self) -> SideCard | None:
        again = Button("again", tr("Try again"), self.restart, icon="restart")
        if self.session.reached_goal:
            return self._solved(again)
        if self.session.state.over:
            buttons = again.but(primary=True), self._share_button()
            return SideCard(
                tr("No moves left"), tr("Undo, or try again."), "warning", buttons=buttons
            )
        return None

    def restart(self) -> None:
        self.go_on_with(self.session.restarted())

    def share(self) -> None:
        challenge = self.session.as_challenge if self.session.reached_goal else None
        self.shell.go.share(self.puzzle.as_file(), challenge=challenge)

    def _task(self) -> SideCard:
        puzzle = self.puzzle
        if puzzle.id:
            return SideCard(tr(puzzle.title), tr(puzzle.idea))
        title = title_in_words(puzzle.title, puzzle.start)
        return SideCard(title or tr("Puzzle"), tr("Make {goal}.", goal=puzzle.goal))

    def _go_to(self, puzzle: Puzzle) -> None:
        self.go_on_with(puzzle.take_up(self.shell.library, self.shell.host.today))

    def _share_button(self) -> Button:
        return Button("share", tr("Share"), self.share, icon="share")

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

    def _solved(self, again: Button) -> SideCard:
        moves, goal = self.session.state.moves, self.puzzle.goal
        made = trn(
            "You made {goal} in {count} move.",
            "You made {goal} in {count} moves.",
            moves,
            goal=goal,
        )
        onwards = self._onwards() or Button("leave", tr("Done"), self.close)
        return SideCard(
            tr(_SOLVED[self.puzzle.outcome(moves)]),
            " ".join(filter(None, [made, self._reward()])),
            "accent",
            award=Star(self.session.earned_star) if self.puzzle.par else goal,
            buttons=(onwards.but(primary=True), again, self._share_button()),
        )


SCREEN = PuzzleScreen
