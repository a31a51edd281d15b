"""Playing a challenge's game or puzzle, against a friend's result."""

from functools import partial

from cubegame.game.contests.challenge import Challenge, ContestKind
from cubegame.modes.puzzle.task import changes_the_rule
from cubegame.modes.race import RaceSession
from cubegame.ui.parts.playing import rule_banner
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import Card
from cubegame.ui.parts.playing.panel import Figure
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import marked, number, tr


class RaceScreen(AttemptScreen):
    title = marked("Challenge")
    session: RaceSession

    @property
    def rival(self) -> Challenge:
        rival = super().rival
        assert rival, "a race is opened only by its challenge"
        return rival

    def began(self) -> None:
        shell, task = self.shell, self.session.task
        self.gives_advice = task.contest.kind is not ContestKind.PUZZLE
        if task.puzzle and changes_the_rule(task.puzzle, shell.library, shell.settings.edge_merges):
            self.foot_height = rule_banner.HEIGHT

    def again(self) -> None:
        self.go_on_with(self.session.task.begin_again(self.shell.library))

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        if self.foot_height and not self.session.finished:
            rule_banner.draw_rule_banner(canvas, rect, self.session.state.edge_merges)

    def figures(self) -> list[Figure]:
        state, par = self.session.state, self.rival.contest.par
        moves = Figure(tr("Moves"), number(state.moves))
        if not self.goal:
            return [Figure(tr("Score"), number(state.score)), *rival.to_beat(self.rival), moves]
        return [
            moves,
            *rival.to_beat(self.rival),
            *([Figure(tr("Par"), number(par))] if par else []),
        ]

    def buttons(self) -> list[Button]:
        back = Button("back", tr("Back"), self.close)
        if self.session.finished:
            return [back]
        label = tr("Stop here") if self._is_ahead else tr("Give up")
        return [*super().buttons(), Button("give_up", label, self._ask_to_end), back]

    def commands(self) -> Commands:
        new = self.again if self.session.finished else self._ask_to_end
        return super().commands() | {Command.NEW_GAME: new}

    def footer(self) -> str:
        if not self.session.finished:
            return super().footer()
        again = tr("{key}: try again", key=self.shell.keymap.keys_for(Command.NEW_GAME))
        return key_line(again, self.way_out())

    def cards(self) -> list[Card]:
        session = self.session
        if session.finished:
            review = partial(self.shell.go.review_timeline, session.game.timeline, self.goal)
            buttons = (
                Button("again", tr("Try again"), self.again),
                Button("review", tr("Review"), review, enabled=session.state.moves > 0),
            )
            return [Card("", buttons=buttons)]
        if hints := super().cards():
            return hints
        if not session.state.moves:
            return [rival.dare(self.rival, tr("If you use undo or a hint, your answer says so."))]
        if self._is_ahead:
            return [Card(tr("You are ahead!"), tr("Play on, or stop here and answer."), "accent")]
        return []

    def result(self) -> Card | None:
        session = self.session
        if not session.finished:
            return None
        press = partial(rival.copy_answer, self.shell, session.as_challenge, self.rival)
        why = tr("No moves left.") if session.state.over and not session.reached_goal else ""
        card = Card("", why, award=self.goal if session.reached_goal else max(session.state.tiles))
        return rival.verdict(
            self.shell, card, self.rival, session.result, session.aid, rival.answer_button(press)
        )

    @property
    def _is_ahead(self) -> bool:
        return self.rival.contest.lead(self.session.result, self.rival.result) > 0

    def _ask_to_end(self) -> None:
        text = tr("You then see who won, and can watch your friend’s moves.")
        aside = tr("To go on later instead, choose Back: the challenge waits under Open.")
        self.ask_to_give_up(tr("End this try?"), text, aside, tr("End it"))


SCREEN = RaceScreen
