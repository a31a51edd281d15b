"""The endless run's puzzles, one after another, with what each can still earn."""

from dataclasses import replace

from cubegame.coach.process import STOPPED
from cubegame.game.session import News
from cubegame.modes.endless.rating import FULL, HALF, NOTHING
from cubegame.modes.endless.run import EndlessRun
from cubegame.modes.endless.task import EndlessSession
from cubegame.ui.modes.endless.supply import PuzzleSupply
from cubegame.ui.modes.puzzle.screen import PuzzleScreen
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.events import DOUBLE_CLICK_SECONDS
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import marked, number, signed, tr

_STAKES = {
    FULL: marked("Make {goal}. Par on the first try: {full}. With undo or restart: {half}."),
    HALF: marked("Make {goal}. Your first try is over, so solving it is worth {half}."),
    NOTHING: marked("Make {goal}. You have had help, so this one is worth {nothing}."),
}


class EndlessScreen(PuzzleScreen):
    title = marked("Endless")
    is_rated = True
    session: EndlessSession

    def __init__(self, shell: Shell, session: EndlessSession) -> None:
        super().__init__(shell, session)
        self._run = EndlessRun(shell.library, shell.host.coach)
        self._wants_next = False
        self._supply = PuzzleSupply(self, self._run, self._go_on_if_ready)
        self._supply.refill()

    def figures(self) -> list[Figure]:
        return [*super().figures(), Figure(tr("Rating"), number(self._run.rating))]

    def buttons(self) -> list[Button]:
        if self.session.is_rated:
            skip = Button("skip", tr("Skip"), self._next, enabled=not self.session.reached_goal)
        else:
            label = tr("Skip {change}", change=signed(self._run.change_for(NOTHING)))
            skip = Button("skip", label, self._skip)
        undo, _, hint, *others = super().buttons()
        return [undo, hint, skip, *others]

    def share(self) -> None:
        if self.session.is_rated:
            super().share()
        elif self.session.worth < FULL:
            self._share_unsolved()
        else:
            text = tr(
                "A copy can be tried out, so sharing ends your first try: "
                "solving the puzzle is then worth {half}, not {full}.",
                **self._stakes(),
            )
            answers = [
                Button("solve", tr("Solve it first"), nothing),
                Button("share", tr("Share now"), self._share_unsolved),
            ]
            self.shell.open(QuestionBox(self.shell, tr("Share it unsolved?"), text, answers))

    def footer(self) -> Node:
        return key_line(tr("Making the next puzzle…")) if self._wants_next else super().footer()

    def tell(self, news: News) -> None:
        if News.GOAL in news:
            self._supply.refill()

    def _share_unsolved(self) -> None:
        self.session.let_copy_out()
        self.shell.go.share(replace(self.puzzle.as_file(), solution=()))

    def _skip(self) -> None:
        self.shell.in_flight.expect(self.shell.now, DOUBLE_CLICK_SECONDS)
        self._next()

    def _next(self) -> None:
        """Goes to the next puzzle. One that is left unsolved counts as failed."""
        self.session.skip()
        self._wants_next = True
        self._supply.refill()
        self._go_on_if_ready()

    def _go_on_if_ready(self) -> None:
        if self._wants_next and (puzzle := self._run.current):
            self._wants_next = False
            self._go_to(puzzle)
            self._supply.refill()
        elif self._wants_next and self._supply.failed:
            self._wants_next = False
            self.shell.refuse(tr(STOPPED))

    def _stakes(self) -> dict[str, str]:
        points = {"full": FULL, "half": HALF, "nothing": NOTHING}
        return {name: signed(self._run.change_for(each)) for name, each in points.items()}

    def _task(self) -> SideCard:
        text = marked("Make {goal}. This one is rated already, so try what you like.")
        if not self.session.is_rated:
            text = _STAKES[self.session.worth]
        return SideCard(tr(self.puzzle.title), tr(text, goal=self.puzzle.goal, **self._stakes()))

    def _onwards(self) -> Button:
        return Button("next", tr("Next"), self._next)

    def _reward(self) -> str:
        if self.session.rating_change is None:
            return tr("It was rated the first time.")
        if self.session.worth == NOTHING:
            return tr("With help, it counts as unsolved.")
        return "" if self.session.earned_star else tr("The star is for par on the first try.")

    def _solved(self, again: Button) -> SideCard:
        figures = [Figure(tr("Rating"), number(self._run.rating))]
        if (change := self.session.rating_change) is not None:
            figures.append(Figure(tr("Change"), signed(change), lit=change > 0))
        return super()._solved(again)._replace(figures=tuple(figures))


SCREEN = EndlessScreen
