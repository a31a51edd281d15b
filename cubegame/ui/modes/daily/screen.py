"""A date's daily game: the attempt that counts, its result, and practice after it."""

from datetime import date, datetime
from functools import partial

from cubegame.coach.simulation.games import coachs_actions
from cubegame.game.contests.challenge import Challenge
from cubegame.game.contests.scramble import scramble_of
from cubegame.game.session import News
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes.challenges import challenge_maker
from cubegame.modes.daily.medals import Medal, medal_for
from cubegame.modes.daily.results import fewest_before, streak
from cubegame.modes.daily.task import DailySession, daily_results, practice_on
from cubegame.modes.daily.text import result_text, wait_in_words
from cubegame.modes.free_play import file_of
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import State
from cubegame.ui.modes.daily import ACCENT
from cubegame.ui.modes.daily.medal_strip import moves_card
from cubegame.ui.parts.awards import WonMedal
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import NewBest, SideCard, result_buttons
from cubegame.ui.parts.playing.pieces import pieces_card
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import date_in_words, marked, tr, trn

_COACHS_GAME = "coach"  # the name of its job
_PRAISE = {
    Medal.DIAMOND: marked("That is diamond!"),
    Medal.GOLD: marked("That is gold!"),
    Medal.SILVER: marked("That is silver!"),
    Medal.BRONZE: marked("That is bronze!"),
}


class DailyScreen(AttemptScreen):
    accent = ACCENT
    attempt: DailySession

    def began(self) -> None:
        self.title = marked("Daily scramble")
        self.view.muted_below = min(filter(None, self._start.tiles))
        self.shell.cancel(self, _COACHS_GAME)
        self._coachs_game: Timeline | None = None  # from the start that is on screen
        self._ask_coach()

    def gave_up(self) -> None:
        self._ask_coach()

    @property
    def practising(self) -> bool:
        return self.session is not self.attempt

    @property
    def _start(self) -> State:
        return self.session.game.timeline.start

    @property
    def _is_the_days_cube(self) -> bool:
        return self._start == self.attempt.game.timeline.start

    @property
    def rival(self) -> Challenge | None:
        return super().rival if self._is_the_days_cube else None

    @property
    def _coachs_moves(self) -> int | None:
        if self._is_the_days_cube:
            return self.attempt.coachs_moves
        return self._coachs_game.state.moves if self._coachs_game else None

    @property
    def _tells_the_wait(self) -> bool:
        is_todays = self.attempt.task.day == self.shell.host.today()
        return is_todays and self.attempt.finished and not self.practising

    def practise(self) -> None:
        self.title, practice = marked("Practice"), practice_on(self._start, self.shell.library)
        practice.game.card.notes["restarted"] = True
        self.start(practice)

    def play_another(self) -> None:
        self.title = marked("Practice")
        self.shell.cancel(self, _COACHS_GAME)
        self._coachs_game = None
        self.start(practice_on(scramble_of(random_seed()), self.shell.library))
        self._ask_coach()

    def subtitle(self) -> Node | None:
        if not self._is_the_days_cube:
            return None
        return Kept(_day_line, self.attempt.task.day, self.attempt.late)

    def head(self) -> Node:
        return Kept(moves_card, self.session.state, self._coachs_moves, rival.to_beat(self.rival))

    def panel(self) -> Node | None:
        return None if self.session.finished else pieces_card(self.view)

    def buttons(self) -> list[Button]:
        if self.practising:
            restart = Button("restart", tr("Restart"), self.practise, icon="restart")
            another = Button("another", tr("Another scramble"), self.play_another, icon="plus")
            return [*super().buttons(), restart, another.but(bare=True), self.back_button()]
        if self.attempt.finished:
            return [self.back_button()]
        give_up = Button("give_up", tr("Give up"), self._ask_to_give_up, icon="flag")
        return [give_up, self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._tells_the_wait:
            canvas.redraw_at(canvas.now + 60 - datetime.now().second)

    def commands(self) -> Commands:
        again: Commands = {Command.NEW_GAME: self.play_another} if self.attempt.finished else {}
        return super().commands() | again

    def footer(self) -> Node:
        if self.session.finished:
            return key_line(
                tr("{key}: another scramble", key=self.shell.keymap.keys_for(Command.NEW_GAME)),
                self.way_out(),
            )
        return super().footer()

    def cards(self) -> list[SideCard]:
        if self.session.finished or self.session.state.moves:
            return super().cards()
        task = tr("Make {goal} in the fewest moves", goal=self.goal)
        if self.practising:
            return super().cards() or [SideCard(task, tr("This one does not count."))]
        rules = tr("You have one try, with no undo. Turns are free, so look first.")
        return [rival.dare(friend, rules) if (friend := self.rival) else SideCard(task, rules)]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            self._ask_coach()

    def result(self) -> SideCard | None:
        if not self.session.finished:
            return None
        friend, moves = self.rival, self.attempt.card.result
        wait = wait_in_words(datetime.now()) if self._tells_the_wait else ""
        card = self._own_result()._replace(aside=wait, buttons=self._result_buttons())
        if friend is None or self.practising:
            return card
        medal = medal_for(moves, self._coachs_moves) if moves else None
        card = card._replace(
            text=" ".join([tr(_PRAISE[medal]) if medal else "", self._why_no_streak()]).strip()
        )
        return rival.verdict(card, friend, moves, self.attempt.aid)

    def _own_result(self) -> SideCard:
        session, moves = self.session, self.attempt.card.result
        if self.practising:
            moves = session.state.moves if session.reached_goal else None
        text = " ".join(filter(None, [self._comparison(moves), self._why_no_streak()]))
        if not moves:
            heading = tr("No moves left") if session.state.over else tr("Given up")
            return SideCard(heading, text, "warning")
        medal = medal_for(moves, self._coachs_moves)
        fewest = fewest_before(self.attempt.task.day, daily_results(self.shell.library))
        beaten = not self.practising and fewest and moves < fewest
        return SideCard(
            trn("{goal} in {count} move", "{goal} in {count} moves", moves, goal=self.goal),
            f"{tr(_PRAISE[medal])} {text}" if medal else text,
            "accent",
            award=WonMedal(medal, moves) if medal else self.goal,
            new_best=NewBest(moves, fewest) if beaten and fewest else None,
        )

    def _result_buttons(self) -> tuple[Button, ...]:
        go, game = self.shell.go, self.session.game
        review = partial(go.review, game, self.goal, self._watch_buttons)
        if self.practising:
            again = Button("again", tr("Another scramble"), self.play_another, primary=True)
            return result_buttons(again, review, partial(go.share_game, game))
        again = Button("again", tr("Practise"), self.practise, icon="restart")
        return result_buttons(again, review, self._share)

    def _watch_buttons(self) -> list[Button]:
        buttons = rival.watch_buttons(self.shell, self.rival)
        if self.session.state.moves:
            own = partial(self.shell.go.replay, self.session.game)
            buttons.insert(0, Button("watch", tr("Replay"), own))
        if self._coachs_game:
            watch = partial(self.shell.go.watch_coach, self._coachs_game, self.goal)
            buttons.append(Button("coach", tr("The coach’s moves"), watch))
        return buttons

    def _ask_to_give_up(self) -> None:
        text = tr("The day then counts as lost. You can still practise its cube.")
        aside = tr("To go on later instead, choose Back: the attempt is kept.")
        self.ask_to_give_up(tr("Give up this attempt?"), text, aside)

    def _ask_coach(self) -> None:
        """Its count is needed from the start. Its moves are offered only by the result."""
        if (
            self._is_the_days_cube
            and "coach" in self.attempt.card.notes
            and not self.session.finished
        ):
            return
        if self.goal and not (self._coachs_game or self.shell.awaited(self, _COACHS_GAME)):
            job = self.shell.host.coach.ask(coachs_actions, self._start, self.goal)
            self.shell.watch(self, job, self._note_coach, name=_COACHS_GAME)

    def _note_coach(self, job: Job[list[Action]]) -> None:
        game = Timeline(self._start)
        for action in job.result if job.succeeded else ():
            game.play(action)
        if self.goal in game.state.tiles:
            self._coachs_game = game
            if self._is_the_days_cube:
                self.attempt.note_coach(game.state.moves)

    def _comparison(self, moves: int | None) -> str:
        coach = self._coachs_moves
        if coach is None:
            if self.shell.awaited(self, _COACHS_GAME):
                return tr("The coach is playing the same cube…")
            return tr("The coach stopped before the end.")
        if moves == coach:
            return tr("Level with the coach.")
        if moves and moves < coach:
            return trn(
                "You beat the coach by {count} move!",
                "You beat the coach by {count} moves!",
                coach - moves,
            )
        return trn("The coach needed {count} move.", "The coach needed {count} moves.", coach)

    def _why_no_streak(self) -> str:
        """Why this game is no part of the streak, if it is not."""
        moves = self.attempt.card.result
        if not self._is_the_days_cube:
            return tr("This one does not count.")
        if not self.practising:
            return tr("Played late, so it is not part of a streak.") if self.attempt.late else ""
        if not moves:
            return tr("The attempt that counts fell short of {goal}.", goal=self.goal)
        return trn(
            "The attempt that counts took {count} move.",
            "The attempt that counts took {count} moves.",
            moves,
        )

    def _share(self) -> None:
        game = self.attempt.game
        challenge = challenge_maker(game, self.shell.library)
        self.shell.go.share(file_of(game), game.card.started, challenge, message=self._message)

    def _message(self, own: Challenge | None) -> str:
        day, results = self.attempt.task.day, daily_results(self.shell.library)
        until_then = {when: each for when, each in results.items() if when <= day}
        return result_text(self.attempt, streak(day, until_then), own, self.rival)


def _day_line(day: date, is_late: bool) -> Node:
    words = date_in_words(day)
    return Text(f"{words} · {tr('late')}" if is_late else words, tone="soft", lines=1)


SCREEN = DailyScreen
