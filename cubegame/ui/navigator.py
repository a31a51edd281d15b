"""Opens screens. A screen asks for another here, as `shell.go`, and so imports none.

Each method imports its own screen, so that a launch loads only the screens that it shows.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from cubegame.game.contests.challenge import Challenge
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import in_thread
from cubegame.modes import challenges
from cubegame.modes.catalogue import task_for, task_in, task_of
from cubegame.modes.free_play import FreePlay, file_of, game_from
from cubegame.modes.launch import Launch
from cubegame.modes.rivals import note_opened
from cubegame.modes.tasks import Task
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.frames.mode_views import mode_cards, screen_for
from cubegame.ui.parts.frames.page import SETTINGS
from cubegame.ui.parts.playing.attempt_screen import ON_SCREEN, AttemptScreen
from cubegame.ui.screens.boards.play import PlayScreen
from cubegame.ui.shell import Host, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.wording import date_in_words, marked, tr

if TYPE_CHECKING:
    from cubegame.coach.review.summary import Review
    from cubegame.coach.techniques import Technique
    from cubegame.modes.mistakes import Quiz
    from cubegame.modes.puzzle.editor import Editor
    from cubegame.ui.screens.pages.transfer import Transfers

_WELCOMED = "welcomed"


def start_shell(
    host: Host, settings_file: SettingsFile, library: Library, launch: Launch, now: float
) -> Shell:
    """A shell with its first screens open."""
    game = _game_to_play(launch)
    board = None if launch.opened else launch.board
    free_play = FreePlay(library, settings_file, board, launch.seed, game)
    shell = Shell(host, settings_file, library, free_play, now)
    shell.go = Navigator(shell)
    shell.go.open_first(launch)
    return shell


def prepare_screens(shell: Shell) -> None:
    """Loads and adds up what Home and its pages would first wait for. It is for a thread."""
    from cubegame.modes.endless.task import in_play
    from cubegame.modes.mistakes import count_due
    from cubegame.ui.modes.daily.calendar import overview
    from cubegame.ui.modes.endless.page import rating_chart
    from cubegame.ui.modes.puzzle.chapters import chapter_marks
    from cubegame.ui.screens.pages.history import past_games
    from cubegame.ui.screens.pages.records import records_of

    import_module("cubegame.ui.screens.boards.home")
    import_module("cubegame.ui.modes.puzzle.my_puzzles")
    import_module("cubegame.ui.screens.pages.transfer")
    shell.free_play.fewest_to_beat()
    for cards in mode_cards():
        cards.prepare(shell)
    records_of(shell, shell.free_play.category)
    overview(shell.library, shell.host.today())
    count_due(shell.library, shell.host.today())
    date_in_words(shell.host.today())  # the first date loads the region's formats
    for work_out in past_games, chapter_marks, rating_chart, in_play:
        work_out(shell.library)


def _game_to_play(launch: Launch) -> KeptGame | None:
    opened = launch.opened
    is_game = opened and not (launch.replay or opened.goal or opened.challenge)
    return game_from(opened) if opened and is_game else None


class Navigator:
    """Each method opens its screen over the present one, unless it says otherwise."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._play = PlayScreen(shell)
        shell.open(self._play)

    def open_first(self, launch: Launch) -> None:
        """Opens what the launch asks for, or else what was on screen last time."""
        shell, library = self._shell, self._shell.library
        on_screen = library.recall(ON_SCREEN)
        if on_screen:
            library.remember(ON_SCREEN, "")
        if launch != Launch():
            if launch.opened and (launch.opened.goal or launch.opened.challenge):
                library.wait_until_read()  # or the first keys would go to the saved game
            self._open_file_of(launch)
            if launch.opened and launch.opened.challenge and isinstance(shell.top, AttemptScreen):
                self._welcome_newcomer(challenged=True)
        elif not (on_screen and self._resume(on_screen)):
            self._welcome_newcomer(challenged=False)

    def _welcome_newcomer(self, challenged: bool) -> None:
        shell, library = self._shell, self._shell.library
        if not (self._play.session.game.card.begun or library.recall(_WELCOMED)):
            from cubegame.ui.screens.boards.tutorial import WelcomeBox

            shell.open(WelcomeBox(shell, challenged))
            library.remember(_WELCOMED, True)

    def hand_over(self, launch: Launch) -> None:
        """Closes every screen above the saved game's, and does what a second launch asks for."""
        free_play = self._shell.free_play
        if game := _game_to_play(launch):
            free_play.switch_to(game)
        elif launch.seed is not None:
            free_play.new_game(launch.board or CUBE, seed=launch.seed)
        elif launch.board and not launch.opened:
            free_play.open_board(launch.board)
        self.play()
        self._open_file_of(launch)

    def _open_file_of(self, launch: Launch) -> None:
        if (opened := launch.opened) is None:
            return
        self._shell.messages.notices += opened.warnings
        if opened.challenge:
            (self.watch_rival if launch.replay else self.challenge)(opened.challenge)
        elif launch.replay:
            self.replay(game_from(opened))
        elif opened.goal:
            self.file(opened)

    def _resume(self, attempt_id: str) -> bool:
        library = self._shell.library
        library.wait_until_read()
        attempt = library.attempt(attempt_id)
        if attempt and not attempt.card.ended and (task := task_of(attempt.card, library)):
            self.home()  # where Back leads
            self.task(task)
            return True
        return False

    def when_read(self, go_on: Callable[[], object]) -> None:
        """Goes on at once, or just after launch when the whole store is in memory."""
        shell, asker = self._shell, self._shell.top
        if shell.library.is_reading:
            reading = in_thread(shell.library.wait_until_read)
            shell.watch(asker, reading, lambda job: shell.top is asker and go_on())
        else:
            go_on()

    def play(self) -> None:
        """Closes every screen above the saved game's."""
        self._shell.close_above(self._play)
        self._play.follow_free_play()

    def perform(self, action: Action) -> None:
        """Makes the action in the saved game, and opens nothing."""
        self._play.perform(action)

    def play_on(self, game: KeptGame, with_hint: bool = False) -> None:
        """The same, and makes this the saved game. `with_hint` shows the coach's move too."""
        self._shell.free_play.switch_to(game)
        self.play()
        if with_hint:
            self._play.hints.show_the_move()

    def home(self) -> None:
        """As `play`, and opens Home."""
        from cubegame.ui.screens.boards.home import HomeScreen

        self.play()
        self._shell.open(HomeScreen(self._shell))

    def task(self, task: Task) -> None:
        """Begins an attempt at it, goes on with one, or shows how that ended."""
        shell = self._shell

        def take_up() -> None:
            shell.open(screen_for(shell, task.take_up(shell.library, shell.host.today)))

        if task.contest.goal in task.contest.start.tiles:
            notice = tr(
                "That puzzle has nothing to solve: its goal, {goal}, is made already.",
                goal=task.contest.goal,
            )
            shell.messages.notices.append(notice)
        else:
            self.when_read(take_up)

    def file(self, file: GameFile) -> None:
        """Plays a game file or a code as what it is."""
        if file.challenge:
            self.challenge(file.challenge)
        elif task := task_in(file):
            self.task(task)
        else:
            self.play_on(game_from(file))

    def challenge(self, challenge: Challenge) -> None:
        """Begins the player's try at it, goes on with that, or shows who won."""
        self.when_read(partial(self._take_up_challenge, challenge))

    def _take_up_challenge(self, challenge: Challenge) -> None:
        shell, library, task = self._shell, self._shell.library, task_for(challenge.contest)
        if challenges.was_sent(challenge, library):
            same = tr("These are the moves that you sent. If a friend made them too, it is a draw.")
            self._tell(tr("A challenge"), same)
            return
        note_opened(challenge, library)
        if challenges.is_early(challenge.contest, library, shell.host.today()):
            day = date_in_words(task.opens_on())
            kept = tr("It is kept under Open. You can play it on {date}.", date=day)
            self._tell(tr("A challenge"), kept)
            return
        self.home()  # where Back leads
        self.task(task)

    def watch_rival(self, challenge: Challenge) -> None:
        self.when_read(partial(self._watch_rival, challenge))

    def _watch_rival(self, challenge: Challenge) -> None:
        from cubegame.ui.screens.boards.replay import RivalReplayScreen

        shell = self._shell
        if challenges.played(challenge.contest, shell.library).ended:
            shell.open(RivalReplayScreen(shell, challenge))
            return
        why = tr("This is a challenge. You can watch your friend’s moves after your own try.")
        answers = [
            Button("play", tr("Play"), partial(self.challenge, challenge)),
            Button("cancel", tr("Cancel"), nothing),
        ]
        shell.open(QuestionBox(shell, tr("Play it first"), why, answers))

    def screen(self, name: str) -> None:
        """One that needs nothing but the shell, by its "module:Class" within `cubegame.ui`."""
        self._shell.open(resolve_name(f"cubegame.ui.{name}")(self._shell))

    def new_game(self) -> None:
        from cubegame.ui.screens.boxes.board_picker import BoardPicker

        self._shell.open(BoardPicker(self._shell, to_switch=False))

    def boards(self, chosen: Board | None = None) -> None:
        from cubegame.ui.screens.boxes.board_picker import BoardPicker

        self._shell.open(BoardPicker(self._shell, to_switch=True, chosen=chosen))

    def learn(self) -> None:
        self.screen("screens.pages.learn:LearnPage")

    def help(self, state: State) -> None:
        from cubegame.ui.screens.pages.help import HelpPage

        self._shell.open(HelpPage(self._shell, state))

    def settings(self, tab: str = "general") -> None:
        self.screen(SETTINGS.tabs[tab].screen)

    def replay(self, game: KeptGame) -> None:
        from cubegame.ui.screens.boards.replay import ReplayScreen

        self._shell.open(ReplayScreen(self._shell, game))

    def watch_coach(self, timeline: Timeline, goal: int | None) -> None:
        from cubegame.ui.screens.boards.replay import CoachReplayScreen

        self._shell.open(CoachReplayScreen(self._shell, timeline, goal))

    def review(
        self, game: KeptGame, goal: int | None = None, replays: Callable[[], list[Button]] = list
    ) -> None:
        from cubegame.ui.screens.boxes.review import ReviewBox

        session = Session(game, Policy(goal), self._shell.library.save)
        self._shell.open(ReviewBox(self._shell, game.timeline, goal, session, replays))

    def review_timeline(
        self, timeline: Timeline, goal: int | None, replays: Callable[[], list[Button]] = list
    ) -> None:
        from cubegame.ui.screens.boxes.review import ReviewBox

        self._shell.open(ReviewBox(self._shell, timeline, goal, replays=replays))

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

    def technique(self, technique: Technique) -> None:
        from cubegame.ui.modes.puzzle.technique import TechniqueBox

        self._shell.open(TechniqueBox(self._shell, technique))

    def lesson(self, technique: Technique) -> None:
        from cubegame.ui.screens.boards.tutorial import TutorialScreen

        self._shell.open(TutorialScreen(self._shell, technique, marked("Done")))

    def editor(self, file: GameFile | None = None) -> None:
        from cubegame.ui.parts.frames.page import PUZZLES
        from cubegame.ui.screens.boards.editor import EditorScreen

        self.home()  # two editors would each keep their own draft
        self.screen(PUZZLES.tabs["own"].screen)  # where it ends
        self._shell.open(EditorScreen(self._shell, file))

    def editor_set_up(self, editor: Editor) -> None:
        from cubegame.ui.screens.boxes.editor_set_up import SetUpBox

        self._shell.open(SetUpBox(self._shell, editor))

    def share(
        self,
        file: GameFile,
        started: float | None = None,
        challenge: Callable[[], Challenge] | None = None,
        message: Callable[[Challenge | None], str] | None = None,
    ) -> None:
        """`message` makes the text for a chat, in place of a plain challenge's."""
        from cubegame.ui.screens.boxes.share import ShareBox

        self._shell.open(ShareBox(self._shell, file, started, challenge, message))

    def open(self, pasting: bool = False) -> None:
        from cubegame.ui.screens.boxes.open import OpenBox

        self._shell.open(box := OpenBox(self._shell))
        if pasting:
            box.paste()

    def share_game(self, game: KeptGame) -> None:
        """As a challenge too, if it has a result."""
        challenge = challenges.challenge_maker(game, self._shell.library)
        self.share(file_of(game), game.card.started, challenge)

    @cached_property
    def transfers(self) -> Transfers:
        """An export or an import goes on when its page is left."""
        from cubegame.ui.screens.pages.transfer import Transfers

        return Transfers(self._shell)

    def transfer(self, path: Path) -> None:
        from cubegame.ui.screens.pages.transfer import TransferPage

        self._shell.open(TransferPage(self._shell, path))

    def _tell(self, heading: str, text: str) -> None:
        answers = [Button("back", tr("Back"), nothing)]
        self._shell.open(QuestionBox(self._shell, heading, text, answers))
