"""Opens screens: the first ones, and those that a screen asks for. Only this knows them all.

Each method imports its own screen, so that a launch loads only the screens that it shows.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from cubegame.game.challenge import Aid, Challenge, Kind
from cubegame.game.game_file import GameFile
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes import challenges
from cubegame.modes.daily import DailySession, day_on_screen, fetch_game, note_on_screen
from cubegame.modes.free_play import FreePlay, file_of, game_from
from cubegame.modes.launch import Launch
from cubegame.modes.survival import (
    SurvivalSession,
    latest_ended_run,
    note_run_on_screen,
    run_on_screen,
    run_under_way,
)
from cubegame.rules.board import Board
from cubegame.rules.state import State
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import GameUnavailable, Library
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.screens.boards.play import PlayScreen
from cubegame.ui.shell import Host, Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import date_in_words, tr

if TYPE_CHECKING:
    from cubegame.coach.review.summary import Review
    from cubegame.modes.editor import Editor
    from cubegame.modes.endless import EndlessRun
    from cubegame.modes.mistakes import Quiz
    from cubegame.modes.puzzles import Puzzle
    from cubegame.ui.screens.boards.daily import DailyScreen

_WELCOMED = "welcomed"


def start_shell(
    host: Host, settings_file: SettingsFile, library: Library, launch: Launch, now: float
) -> Shell:
    """A shell with its first screens open."""
    opened = launch.opened
    is_game = opened and not (launch.replay or opened.goal or opened.challenge)
    game = game_from(opened) if opened and is_game else None
    board = None if opened else launch.board
    free_play = FreePlay(library, settings_file, board, launch.seed, game)
    shell = Shell(host, settings_file, library, free_play, now)
    shell.go = navigator = Navigator(shell)
    navigator.open_on(launch)
    return shell


def prepare_screens(shell: Shell) -> None:
    """Loads and adds up what Home and its pages would first wait for. It is for a thread."""
    from cubegame.modes.honours import honours
    from cubegame.modes.my_puzzles import MyPuzzles
    from cubegame.modes.standing import daily_standing

    for name in ("home.screen", "challenge", "daily", "survival.screen"):
        import_module(f"cubegame.ui.screens.boards.{name}")
    library, today = shell.library, shell.host.today()
    shell.free_play.fewest_to_beat()
    daily_standing(today, library)
    honours(today, library)
    MyPuzzles(library).all()


class Navigator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._play = PlayScreen(shell)
        shell.open(self._play)

    def open_on(self, launch: Launch) -> None:
        shell, library, opened = self._shell, self._shell.library, launch.opened
        shell.messages.notices += opened.warnings if opened else ()
        if opened and opened.challenge:
            library.refresh()  # the player's own try may be older than what a launch reads
            (self.watch_rival if launch.replay else self.challenge)(opened.challenge)
        elif opened and launch.replay:
            self.replay(game_from(opened))
        elif opened and opened.goal:
            from cubegame.modes.puzzles import puzzle_from

            self.puzzle(puzzle_from(opened))
        elif launch == Launch() and (day := day_on_screen(library)):
            self._resume_daily(day)
        elif launch == Launch() and (run_id := run_on_screen(library)):
            self._resume_survival(run_id)
        elif launch == Launch() and (challenge := challenges.challenge_on_screen(library)):
            with suppress(GameUnavailable):  # the window that has it was there first
                self._try_challenge(challenge)
        else:
            self._forget_what_was_on_screen()
            begun = self._play.session.game.card.begun
            if launch == Launch() and not (begun or library.recall(_WELCOMED)):
                from cubegame.ui.screens.boards.tutorial import WelcomeBox

                shell.open(WelcomeBox(shell))
                library.remember(_WELCOMED, True)

    def _forget_what_was_on_screen(self) -> None:
        library = self._shell.library
        note_on_screen(library, None)
        note_run_on_screen(library, None)
        challenges.note_challenge_on_screen(library, None)

    def play(self) -> None:
        from cubegame.ui.screens.boards.challenge import ChallengeScreen
        from cubegame.ui.screens.boards.daily import DailyScreen
        from cubegame.ui.screens.boards.survival.screen import SurvivalScreen

        if any(isinstance(screen, DailyScreen) for screen in self._shell.screens):
            note_on_screen(self._shell.library, None)
        if any(isinstance(screen, SurvivalScreen) for screen in self._shell.screens):
            note_run_on_screen(self._shell.library, None)
        if any(isinstance(screen, ChallengeScreen) for screen in self._shell.screens):
            challenges.note_challenge_on_screen(self._shell.library, None)
        self._shell.close_above(self._play)
        self._play.follow_free_play()

    def play_on(self, game: KeptGame, with_hint: bool = False) -> None:
        self._shell.free_play.switch_to(game)
        self.play()
        if with_hint:
            self._play.hints.show_the_move()

    def new_game(self) -> None:
        from cubegame.ui.screens.boxes.board_picker import BoardPicker

        self._shell.open(BoardPicker(self._shell, to_switch=False))

    def boards(self, chosen: Board | None = None) -> None:
        from cubegame.ui.screens.boxes.board_picker import BoardPicker

        self._shell.open(BoardPicker(self._shell, to_switch=True, chosen=chosen))

    def home(self) -> None:
        from cubegame.ui.screens.boards.home.screen import HomeScreen

        self.play()
        self._shell.open(HomeScreen(self._shell))

    def learn(self) -> None:
        from cubegame.ui.screens.boxes.learn import LearnBox

        self._shell.open(LearnBox(self._shell))

    def help(self, state: State) -> None:
        from cubegame.ui.screens.boxes.help import HelpBox

        self._shell.open(HelpBox(self._shell, state))

    def settings(self) -> None:
        from cubegame.ui.screens.boxes.settings import SettingsBox

        self._shell.open(SettingsBox(self._shell, self._play.perform))

    def languages(self) -> None:
        from cubegame.ui.screens.boxes.language import LanguageBox

        self._shell.open(LanguageBox(self._shell))

    def keys(self) -> None:
        from cubegame.ui.screens.boxes.keys import KeysBox

        self._shell.open(KeysBox(self._shell))

    def records(self) -> None:
        from cubegame.ui.screens.boxes.records import RecordsBox

        self._shell.open(RecordsBox(self._shell))

    def past_games(self) -> None:
        from cubegame.ui.screens.boxes.history import HistoryBox

        self._shell.open(HistoryBox(self._shell))

    def transfer(self, path: Path | None = None) -> None:
        from cubegame.ui.screens.boxes.transfer import TransferBox

        self._shell.open(TransferBox(self._shell, path))

    def replay(self, game: KeptGame) -> None:
        from cubegame.ui.screens.boards.replay import ReplayScreen

        self._shell.open(ReplayScreen(self._shell, game))

    def watch_coach(self, timeline: Timeline, goal: int | None) -> None:
        from cubegame.ui.screens.boards.replay import CoachReplayScreen

        self._shell.open(CoachReplayScreen(self._shell, timeline, goal))

    def review(self, game: KeptGame, goal: int | None = None) -> None:
        from cubegame.ui.screens.boxes.review import ReviewBox

        session = Session(game, Policy(goal), self._shell.library.save_aside)
        self._shell.open(ReviewBox(self._shell, game.timeline, goal, session))

    def review_timeline(self, timeline: Timeline, goal: int | None) -> None:
        from cubegame.ui.screens.boxes.review import ReviewBox

        self._shell.open(ReviewBox(self._shell, timeline, goal))

    def turning_point(self, review: Review, quiz: Quiz, index: int) -> None:
        from cubegame.ui.screens.boards.review import ReviewScreen

        self._shell.open(ReviewScreen(self._shell, review, quiz, index))

    def practice(self) -> None:
        from cubegame.ui.screens.boxes.practice import PracticeBox

        self._shell.open(PracticeBox(self._shell))

    def practice_questions(self, quiz: Quiz) -> None:
        from cubegame.ui.screens.boards.practice import PracticeScreen

        self._shell.open(PracticeScreen(self._shell, quiz))

    def autoplay(self) -> None:
        from cubegame.ui.screens.boards.autoplay import offer_autoplay

        self._shell.open(offer_autoplay(self._shell))

    def course(self, name: str) -> None:
        from cubegame.ui.screens.boards.tutorial import TutorialScreen

        self.home()  # where it ends
        self._shell.open(TutorialScreen(self._shell, name))

    def puzzles(self) -> None:
        from cubegame.ui.screens.boxes.puzzle_picker import PuzzlePicker

        self._shell.open(PuzzlePicker(self._shell))

    def puzzle(self, puzzle: Puzzle, on_leaving: Callable[[Puzzle], None] | None = None) -> None:
        from cubegame.modes.my_puzzles import MyPuzzles
        from cubegame.modes.puzzles import PuzzleSession
        from cubegame.ui.parts.puzzle_screen import PuzzleScreen

        if puzzle.is_solved(puzzle.start):
            notice = tr(
                "That puzzle has nothing to solve: its goal, {goal}, is made already.",
                goal=puzzle.goal,
            )
            self._shell.messages.notices.append(notice)
        else:
            if not puzzle.id:
                MyPuzzles(self._shell.library).keep(puzzle)
            session = PuzzleSession(puzzle, self._shell.library)
            self._shell.open(PuzzleScreen(self._shell, session, on_leaving))

    def my_puzzles(self) -> None:
        from cubegame.ui.screens.boxes.my_puzzles import MyPuzzlesBox

        self._shell.open(MyPuzzlesBox(self._shell))

    @cached_property
    def _run(self) -> EndlessRun:
        from cubegame.modes.endless import EndlessRun

        return EndlessRun(self._shell.library, self._shell.host.coach, self._shell.host.today)

    def endless(self) -> None:
        from cubegame.ui.screens.boxes.endless import EndlessBox

        self._shell.open(EndlessBox(self._shell, self._run))

    def endless_puzzle(self, first: Puzzle) -> None:
        from cubegame.ui.screens.boards.endless import EndlessScreen

        self._shell.open(EndlessScreen(self._shell, self._run, first))

    def editor(self, file: GameFile | None = None) -> None:
        from cubegame.ui.screens.boards.editor import EditorScreen

        self.home()  # two editors would each keep their own draft
        self.my_puzzles()  # where it ends
        self._shell.open(EditorScreen(self._shell, file))

    def editor_set_up(self, editor: Editor) -> None:
        from cubegame.ui.screens.boxes.editor_set_up import SetUpBox

        self._shell.open(SetUpBox(self._shell, editor))

    def share(
        self,
        file: GameFile,
        started: float | None = None,
        challenge: Callable[[], Challenge] | None = None,
    ) -> None:
        from cubegame.ui.screens.boxes.share import ShareBox

        self._shell.open(ShareBox(self._shell, file, started, challenge))

    def share_game(self, game: KeptGame, aid: Aid = Aid.NONE) -> None:
        challenge = challenges.challenge_maker(game, self._shell.library, aid)
        self.share(file_of(game), game.card.started, challenge)

    def challenge(self, challenge: Challenge) -> None:
        shell, library, task = self._shell, self._shell.library, challenge.task
        library.refresh()  # another window may have played it just now
        if challenges.was_sent(challenge, library):
            same = tr("These are the moves that you sent. If a friend made them too, it is a draw.")
            self._tell(tr("A challenge"), same)
            return
        challenges.note_opened(challenge, library)
        day = challenges.day_played_as(task, library)
        if day and challenges.is_early(task, library, shell.host.today()):
            kept = tr("It is kept under Open. You can play it on {date}.", date=date_in_words(day))
            self._tell(tr("A challenge"), kept)
            return
        self.home()  # where Back leads
        self._forget_what_was_on_screen()
        try:
            if day:
                self.daily(day)
            elif task.kind is Kind.SURVIVAL:
                self._run_challenge(task.seed)
            else:
                self._try_challenge(challenge)
        except GameUnavailable:
            why = tr("Your try is open in another window. Go on with it there.")
            self._tell(tr("A challenge"), why)

    def _run_challenge(self, seed: int) -> None:
        from cubegame.ui.screens.boards.survival.screen import SurvivalScreen

        library = self._shell.library
        run_id = run_under_way(library, seed) or latest_ended_run(library, seed)
        self._shell.open(SurvivalScreen(self._shell, SurvivalSession(library, run_id, seed)))

    def _try_challenge(self, challenge: Challenge) -> None:
        from cubegame.modes.challenge_session import ChallengeSession
        from cubegame.ui.screens.boards.challenge import ChallengeScreen

        session = ChallengeSession(challenge.task, self._shell.library)
        self.home()
        self._shell.open(ChallengeScreen(self._shell, session, challenge))

    def watch_rival(self, challenge: Challenge) -> None:
        from cubegame.ui.screens.boards.replay import RivalReplayScreen

        shell, library = self._shell, self._shell.library
        if challenges.played(challenge.task, library).ended:
            shell.open(RivalReplayScreen(shell, challenge))
            return
        why = tr("This is a challenge. You can watch your friend’s moves after your own try.")
        answers = [
            Button("play", tr("Play"), partial(self.challenge, challenge)),
            Button("cancel", tr("Cancel"), nothing),
        ]
        shell.open(QuestionBox(shell, tr("Play it first"), why, answers))

    def open(self, pasting: bool = False) -> None:
        from cubegame.ui.screens.boxes.open import OpenBox

        self._shell.open(box := OpenBox(self._shell))
        if pasting:
            box.paste()

    def survival(self, seed: int | None = None) -> None:
        from cubegame.ui.screens.boards.survival.screen import SurvivalScreen

        shell = self._shell
        try:
            session = SurvivalSession(shell.library, run_under_way(shell.library, seed), seed)
        except GameUnavailable:
            why = tr("Your run is open in another window. Go on with it there.")
            self._tell(tr("Survival"), why)
        else:
            shell.open(SurvivalScreen(shell, session))

    def _resume_survival(self, run_id: str) -> None:
        from cubegame.ui.screens.boards.survival.screen import SurvivalScreen

        with suppress(GameUnavailable):  # the window that has it was there first
            session = SurvivalSession(self._shell.library, run_id)
            self.home()  # where Back leads
            self._shell.open(SurvivalScreen(self._shell, session))

    def calendar(self) -> None:
        from cubegame.ui.screens.boxes.calendar import CalendarBox

        self._shell.open(CalendarBox(self._shell))

    def daily(self, day: date) -> None:
        """Opens the day, once its game is in memory."""
        shell, asker = self._shell, self._shell.top

        def fetched(job: Job[KeptGame]) -> None:
            if shell.top is not asker:
                return
            if job.succeeded:
                self._open_daily(day)
            else:
                self._refuse_daily(why_failed(job))

        job = fetch_game(day, shell.library)
        if job is None or job.succeeded:
            self._open_daily(day)
        else:
            shell.watch(asker, job, fetched)

    def _open_daily(self, day: date) -> None:
        try:
            self._shell.open(self._daily_screen(day))
        except GameUnavailable as error:
            self._refuse_daily(str(error))

    def _resume_daily(self, day: date) -> None:
        with suppress(GameUnavailable):  # the window that has it was there first
            self._shell.open(self._daily_screen(day))

    def _daily_screen(self, day: date) -> DailyScreen:
        from cubegame.ui.screens.boards.daily import DailyScreen

        shell = self._shell
        return DailyScreen(shell, DailySession(day, shell.library, shell.host.today))

    def _refuse_daily(self, why: str) -> None:
        self._tell(tr("That day cannot be opened"), why)

    def _tell(self, heading: str, text: str) -> None:
        answers = [Button("back", tr("Back"), nothing)]
        self._shell.open(QuestionBox(self._shell, heading, text, answers))
