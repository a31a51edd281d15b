"""A date's daily game: the attempt that counts, its result, and practice after it."""

from contextlib import suppress
from functools import partial

from cubegame.coach.simulation.games import coachs_actions
from cubegame.files.text import Unreadable
from cubegame.game.challenge import Aid, Challenge, Kind, task_on
from cubegame.game.session import News
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes.challenges import challenge_maker, note_sent, rival_at
from cubegame.modes.daily import (
    GOALS,
    DailySession,
    another_scramble,
    daily_results,
    fewest_before,
    note_on_screen,
    practice_on,
    streak,
)
from cubegame.modes.daily_text import result_text
from cubegame.modes.medals import Medal, medal_for, medal_in_reach, medal_of
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.ui.parts import rival
from cubegame.ui.parts.awards import WonMedal
from cubegame.ui.parts.bars import key_line
from cubegame.ui.parts.cards import Card, NewBest
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.medal_strip import draw_medals, draw_reach
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import date_in_words, marked, number, tr, trn

_PRAISE = {
    Medal.GOLD: marked("That is gold!"),
    Medal.SILVER: marked("That is silver!"),
    Medal.BRONZE: marked("That is bronze!"),
}


class DailyScreen(SessionScreen):
    def __init__(self, shell: Shell, attempt: DailySession) -> None:
        super().__init__(shell, attempt)
        self.attempt = attempt
        self.title = (
            marked("Daily sprint") if attempt.result.kind == "sprint" else marked("Daily scramble")
        )
        self._coach_playing: Job[list[Action]] | None = None
        self._coachs_game: Timeline | None = None  # from the start that is on screen
        self._task = task_on(Kind.GAME, self._start, self.goal)
        self._aid = Aid.NONE  # what the game on screen cannot tell by itself
        self._fewest = fewest_before(attempt.day, daily_results(shell.library))
        note_on_screen(shell.library, attempt.day)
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
    def _has_medals(self) -> bool:
        return self.goal == GOALS["scramble"]

    @property
    def _rival(self) -> Challenge | None:
        return rival_at(self._task.id, self.shell.library) if self._is_the_days_cube else None

    def practise(self) -> None:
        self.title, self._aid = marked("Practice"), Aid.SECOND_TRY
        self.start(practice_on(self._start, self.goal, self.shell.library))

    def play_another(self) -> None:
        self.title, self._aid = marked("Practice"), Aid.NONE
        if self._coach_playing:
            self._coach_playing.cancel()
        self._coach_playing = self._coachs_game = None
        self.start(practice_on(another_scramble(), GOALS["scramble"], self.shell.library))

    def close(self) -> None:
        note_on_screen(self.shell.library, None)
        super().close()

    def closed(self) -> None:
        super().closed()
        self.attempt.leave()

    def figures(self) -> list[Figure]:
        figures = [Figure(tr("Moves"), number(self.session.state.moves))]
        figures += rival.to_beat(self._rival)
        if self._is_the_days_cube:
            late = tr("late") if self.attempt.late else ""
            figures.append(Figure(tr("Day"), date_in_words(self.attempt.day), late))
        return figures

    def draw_aim(self, canvas: Canvas, row: Rect) -> None:
        state = self.session.state
        if not self._has_medals:
            super().draw_aim(canvas, row)
        elif state.moves:
            canvas.reuse(draw_reach, row, medal_in_reach(state), state.moves)
        else:
            canvas.reuse(draw_medals, row)

    def buttons(self) -> list[Button]:
        go, game, back = self.shell.go, self.session.game, Button("back", tr("Back"), self.close)
        played = game.state.moves > 0
        share = Button(
            "share", tr("Share"), partial(go.share_game, game, self._aid), enabled=played
        )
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
        return [rival.dare(friend, rules) if (friend := self._rival) else Card(task, rules)]

    def tell(self, news: News) -> None:
        if news & (News.GOAL | News.OVER):
            self._note_end()

    def result(self) -> Card | None:
        if not self.session.finished:
            return None
        card, friend, moves = self._own_result(), self._rival, self.attempt.moves_to_goal
        if friend is None or self.practising or not self.attempt.counts:
            return card
        medal = medal_of(self.attempt.result)
        card = card._replace(
            text=" ".join([tr(_PRAISE[medal]) if medal else "", self._standing()]).strip()
        )
        answer = rival.answer_button(self._copy)
        return rival.verdict(self.shell, card, friend, moves, Aid.NONE, answer)

    def _own_result(self) -> Card:
        session, moves = self.session, self.attempt.moves_to_goal
        if self.practising:
            moves = session.state.moves if session.reached_goal else None
            onwards = Button("another", tr("Another scramble"), self.play_another, primary=True)
            buttons: tuple[Button, ...] = (onwards,)
        else:
            buttons = (
                Button("copy", tr("Copy result"), self._copy, primary=True),
                Button("another", tr("Another scramble"), self.play_another),
            )
        text = " ".join(filter(None, [self._comparison(moves), self._standing()]))
        if not moves:
            heading = tr("No moves left") if session.state.over else tr("Given up")
            return Card(heading, text, "warning", buttons=buttons)
        medal = medal_for(moves) if self._has_medals else None
        counts, fewest = self.attempt.counts and not self.practising, self._fewest
        beaten = counts and self._has_medals and fewest and moves < fewest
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
        gave_way = self._rival and self.attempt.counts and not self.practising  # to the answer
        return Card("", buttons=(*buttons, another) if gave_way else buttons)

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            self.attempt.give_up()
            self._note_end()

        text = tr("The day then counts as lost. You can still practise its cube.")
        aside = tr("To go on later instead, choose Back: the attempt is kept.")
        answers = [
            Button("play_on", tr("Play on"), nothing),
            Button("give_up", tr("Give up"), give_up),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Give up this attempt?"), text, answers, aside))

    def _note_end(self) -> None:
        if not self.session.finished:
            return
        if not self.practising:
            self.attempt.leave()
            note_on_screen(self.shell.library, None)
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
            if self._is_the_days_cube:
                self.attempt.note_coach(game.state.moves)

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

    def _standing(self) -> str:
        """Why this game is no part of the streak, if it is not."""
        result = self.attempt.result
        if not self._is_the_days_cube:
            return tr("This one does not count.")
        if self.attempt.counts and not self.practising:
            return tr("Played late, so it is not part of a streak.") if result.late else ""
        if not result.moves:
            return tr("The attempt that counts fell short of {goal}.", goal=self.goal)
        return trn(
            "The attempt that counts took {count} move.",
            "The attempt that counts took {count} moves.",
            result.moves,
        )

    def _copy(self) -> None:
        day, results = self.attempt.day, daily_results(self.shell.library)
        until_then = {when: each for when, each in results.items() if when <= day}
        own, friend = None, self._rival
        if make := challenge_maker(self.attempt.game, self.shell.library):
            with suppress(Unreadable):  # too long for a challenge
                own = make()
        text = result_text(self.attempt, streak(day, until_then), own, friend)
        copied, words = self.shell.copy(text, tr("Your result is copied. Paste it into a chat."))
        if copied and own:
            note_sent(own, self.shell.library)
        self.shell.say(words)
