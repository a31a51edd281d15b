"""A date's daily game: the attempt that counts, its result, and practice after it."""

from contextlib import suppress
from functools import partial

from cubegame.coach.simulation.games import coachs_actions
from cubegame.files.text import Unreadable
from cubegame.game.contests.challenge import Challenge
from cubegame.game.contests.scramble import scramble_of
from cubegame.game.session import News
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes.challenges import challenge_maker
from cubegame.modes.daily.medals import Medal, medal_for, medal_in_reach
from cubegame.modes.daily.results import fewest_before, streak
from cubegame.modes.daily.task import DailySession, daily_results, practice_on
from cubegame.modes.daily.text import result_text
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import State
from cubegame.ui.modes.daily.medal_strip import draw_medals, draw_reach
from cubegame.ui.parts.awards import WonMedal
from cubegame.ui.parts.playing.attempt_screen import AttemptScreen
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import Card, NewBest
from cubegame.ui.parts.playing.panel import Figure
from cubegame.ui.parts.sharing import rival
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import date_in_words, marked, number, tr, trn

_PRAISE = {
    Medal.GOLD: marked("That is gold!"),
    Medal.SILVER: marked("That is silver!"),
    Medal.BRONZE: marked("That is bronze!"),
}


class DailyScreen(AttemptScreen):
    attempt: DailySession

    def began(self) -> None:
        self.title = marked("Daily scramble")
        self._coach_playing: Job[list[Action]] | None = None
        self._coachs_game: Timeline | None = None  # from the start that is on screen
        self._fewest = fewest_before(self.attempt.task.day, daily_results(self.shell.library))
        self._note_end()

    def gave_up(self) -> None:
        self._note_end()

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

    def practise(self) -> None:
        self.title, practice = marked("Practice"), practice_on(self._start, self.shell.library)
        practice.game.card.notes["restarted"] = True
        self.start(practice)

    def play_another(self) -> None:
        self.title = marked("Practice")
        if self._coach_playing:
            self._coach_playing.cancel()
        self._coach_playing = self._coachs_game = None
        self.start(practice_on(scramble_of(random_seed()), self.shell.library))

    def figures(self) -> list[Figure]:
        figures = [Figure(tr("Moves"), number(self.session.state.moves))]
        figures += rival.to_beat(self.rival)
        if self._is_the_days_cube:
            late = tr("late") if self.attempt.late else ""
            figures.append(Figure(tr("Day"), date_in_words(self.attempt.task.day), late))
        return figures

    def draw_aim(self, canvas: Canvas, row: Rect) -> None:
        state = self.session.state
        if state.moves:
            canvas.reuse(draw_reach, row, medal_in_reach(state), state.moves)
        else:
            canvas.reuse(draw_medals, row)

    def buttons(self) -> list[Button]:
        go, game, back = self.shell.go, self.session.game, Button("back", tr("Back"), self.close)
        played = game.state.moves > 0
        share = Button("share", tr("Share"), partial(go.share_game, game), enabled=played)
        if self.practising:
            restart = Button("restart", tr("Restart"), self.practise)
            return [*super().buttons(), restart, share, back]
        if not self.attempt.finished:
            return [Button("give_up", tr("Give up"), self._ask_to_give_up), back]
        return [
            Button("watch", tr("Replay"), lambda: go.replay(game), enabled=played),
            Button("practise", tr("Practise"), self.practise),
            share,
            back,
        ]

    def commands(self) -> Commands:
        again: Commands = {Command.NEW_GAME: self.play_another} if self.attempt.finished else {}
        return super().commands() | again

    def footer(self) -> str:
        if self.session.finished:
            return key_line(
                tr("{key}: another scramble", key=self.shell.keymap.keys_for(Command.NEW_GAME)),
                self.way_out(),
            )
        return super().footer()

    def cards(self) -> list[Card]:
        if self.session.finished:
            return [self._afterwards()]
        if self.session.state.moves:
            return super().cards()
        task = tr("Make {goal} in the fewest moves", goal=self.goal)
        if self.practising:
            return super().cards() or [Card(task, tr("This one does not count."))]
        rules = tr("You have one try, with no undo. Turns are free, so look first.")
        return [rival.dare(friend, rules) if (friend := self.rival) else Card(task, rules)]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            self._note_end()

    def result(self) -> Card | None:
        if not self.session.finished:
            return None
        card, friend, moves = self._own_result(), self.rival, self.attempt.card.result
        if friend is None or self.practising:
            return card
        medal = medal_for(moves) if moves else None
        card = card._replace(
            text=" ".join([tr(_PRAISE[medal]) if medal else "", self._why_no_streak()]).strip()
        )
        answer = rival.answer_button(self._copy)
        return rival.verdict(self.shell, card, friend, moves, self.attempt.aid, answer)

    def _own_result(self) -> Card:
        session, moves = self.session, self.attempt.card.result
        if self.practising:
            moves = session.state.moves if session.reached_goal else None
            onwards = Button("another", tr("Another scramble"), self.play_another, primary=True)
            buttons: tuple[Button, ...] = (onwards,)
        else:
            buttons = (
                Button("copy", tr("Copy result"), self._copy, primary=True),
                Button("another", tr("Another scramble"), self.play_another),
            )
        text = " ".join(filter(None, [self._comparison(moves), self._why_no_streak()]))
        if not moves:
            heading = tr("No moves left") if session.state.over else tr("Given up")
            return Card(heading, text, "warning", buttons=buttons)
        medal, fewest = medal_for(moves), self._fewest
        beaten = not self.practising and fewest and moves < fewest
        return Card(
            trn("{goal} in {count} move", "{goal} in {count} moves", moves, goal=self.goal),
            f"{tr(_PRAISE[medal])} {text}" if medal else text,
            "accent",
            award=WonMedal(medal, moves) if medal else self.goal,
            new_best=NewBest(moves, fewest) if beaten and fewest else None,
            buttons=buttons,
        )

    def _afterwards(self) -> Card:
        go, game, coachs = self.shell.go, self.session.game, self._coachs_game

        def watch() -> None:
            if coachs:
                go.watch_coach(coachs, self.goal)

        review = partial(go.review, game, self.goal)
        buttons = (
            Button("review", tr("Review"), review, enabled=game.state.moves > 0),
            Button("coach", tr("Watch the coach"), watch, enabled=coachs is not None),
        )
        another = Button("another", tr("Another scramble"), self.play_another)
        gave_way = self.rival and not self.practising  # to the answer
        return Card("", buttons=(*buttons, another) if gave_way else buttons)

    def _ask_to_give_up(self) -> None:
        text = tr("The day then counts as lost. You can still practise its cube.")
        aside = tr("To go on later instead, choose Back: the attempt is kept.")
        self.ask_to_give_up(tr("Give up this attempt?"), text, aside)

    def _note_end(self) -> None:
        if not self.session.finished:
            return
        if self.goal and not (self._coachs_game or self._coach_playing):
            job = self.shell.host.coach.ask(coachs_actions, self._start, self.goal)
            self._coach_playing = self.shell.watch(self, job, self._note_coach)

    def _note_coach(self, job: Job[list[Action]]) -> None:
        if job is not self._coach_playing:
            return
        self._coach_playing, game = None, Timeline(self._start)
        for action in job.result if job.succeeded else ():
            game.play(action)
        if self.goal in game.state.tiles:
            self._coachs_game = game
            if self._is_the_days_cube and "coach" not in self.attempt.card.notes:
                self.attempt.note(coach=game.state.moves)

    def _comparison(self, moves: int | None) -> str:
        if self._coach_playing:
            return tr("The coach is playing the same cube…")
        if not self._coachs_game:
            return tr("The coach stopped before the end.")
        coach = self._coachs_game.state.moves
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

    def _copy(self) -> None:
        day, results = self.attempt.task.day, daily_results(self.shell.library)
        until_then = {when: each for when, each in results.items() if when <= day}
        own, friend = None, self.rival
        if make := challenge_maker(self.attempt.game, self.shell.library):
            with suppress(Unreadable):  # too long for a challenge
                own = make()
        text = result_text(self.attempt, streak(day, until_then), own, friend)
        rival.send(self.shell, text, tr("Your result is copied. Paste it into a chat."), own)


SCREEN = DailyScreen
