"""Playing a challenge's game or puzzle, against a friend's result."""

from functools import partial

from cubegame.game.contests.challenge import Challenge, ContestKind
from cubegame.modes.puzzle.task import changes_the_rule
from cubegame.modes.race import RaceSession
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import SideCard, result_buttons
from cubegame.ui.parts.playing.rule_card import rule_card
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Figure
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
        self.gives_advice = self.shows_free_squares = task.contest.kind is not ContestKind.PUZZLE
        self._has_new_rule = bool(
            task.puzzle and changes_the_rule(task.puzzle, shell.library, shell.settings.edge_merges)
        )

    def again(self) -> None:
        self.go_on_with(self.session.task.begin_again(self.shell.library))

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
        back = self.back_button()
        if self.session.finished:
            return [back]
        label = tr("Stop here") if self._is_ahead else tr("Give up")
        return [*super().buttons(), Button("give_up", label, self._ask_to_end, icon="flag"), back]

    def commands(self) -> Commands:
        new = self.again if self.session.finished else self._ask_to_end
        return super().commands() | {Command.NEW_GAME: new}

    def footer(self) -> Node:
        if not self.session.finished:
            return super().footer()
        again = tr("{key}: try again", key=self.shell.keymap.keys_for(Command.NEW_GAME))
        return key_line(again, self.way_out())

    def cards(self) -> list[SideCard]:
        if self.session.finished:
            return []
        rule = [rule_card(self.session.state.edge_merges)] if self._has_new_rule else []
        return rule + (super().cards() or self._how_it_stands())

    def result(self) -> SideCard | None:
        session = self.session
        if not session.finished:
            return None
        again = Button("again", tr("Try again"), self.again, icon="restart")
        share = partial(rival.share, self.shell, session.as_challenge, self.rival)
        card = SideCard(
            "",
            tr("No moves left.") if session.state.over and not session.reached_goal else "",
            award=self.goal if session.reached_goal else max(session.state.tiles),
            buttons=result_buttons(again, self._review, share),
        )
        return rival.verdict(card, self.rival, session.result, session.aid)

    def _review(self) -> None:
        watch = partial(rival.watch_buttons, self.shell, self.rival)
        self.shell.go.review_timeline(self.session.game.timeline, self.goal, watch)

    def _how_it_stands(self) -> list[SideCard]:
        if not self.session.state.moves:
            return [rival.dare(self.rival, tr("If you use undo or a hint, your answer says so."))]
        if self._is_ahead:
            text = tr("Play on, or stop here and answer.")
            return [SideCard(tr("You are ahead!"), text, "accent")]
        return []

    @property
    def _is_ahead(self) -> bool:
        return self.rival.contest.lead(self.session.result, self.rival.result) > 0

    def _ask_to_end(self) -> None:
        text = tr("You then see who won, and can watch your friend’s moves.")
        aside = tr("To go on later instead, choose Back: the challenge waits under Open.")
        self.ask_to_give_up(tr("End this try?"), text, aside, tr("End it"))


SCREEN = RaceScreen
