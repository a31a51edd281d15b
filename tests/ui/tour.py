"""A walk through every screen, in any language. It yields a name at each stop."""

from datetime import timedelta
from unittest.mock import patch

from cubegame.coach.techniques import Technique
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.modes.courses import COURSES, note_finished
from cubegame.modes.daily.task import Daily
from cubegame.modes.survival import Survival
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.ui.screens.boards.tutorial import WelcomeBox
from tests import runs
from tests.boards import board
from tests.challenges import CODES, GAME
from tests.reviews import on_the_brink, played, two_detours
from tests.ui.test_challenges import paste
from tests.ui.test_daily import DAY, winning_actions
from tests.ui.test_layouts import ROUTES
from tests.ui.test_moments import ENDING


def tour(player):
    parts = _games, _hints, _reviews, _puzzles, _daily, _survival, _challenge, _lessons, _routes
    for part in parts:
        for stop in part(player):
            player.wait(0.5)
            yield stop
        player.shell.go.play()


def _begin(player, **start):
    player.shell.go.play_on(KeptGame(Timeline(starting_state(1, **start)), "fresh"))
    player.shell.messages.hush()


def _perform(player, actions):
    for action in actions:
        player.shell.obey(action)
    player.wait(4)


def _games(player):
    yield "first game"
    for name, tile in ("milestone", 128), ("win", 1024):
        _begin(player, tiles=board([tile, tile]))
        player.press("left", pause=3)
        yield name
    _begin(player, tiles=ENDING)
    player.play.session.game.card.win_told = True
    player.press("left", pause=4)
    yield "end"


def _hints(player):
    for name in "flat4", "cube2", "cube3":
        _begin(player, board=BOARDS[name])
        player.press("left up right down 1 2 " * 3 + "h", pause=0)
        player.wait_for(lambda: player.play.hints.hint)
        yield f"clue on {name}"
        player.press("h h" if name == "cube2" else "h")
        yield f"hint on {name}"


def _reviews(player):
    for timeline in two_detours(), played(on_the_brink(), "down"):
        player.shell.go.review_timeline(timeline, 2048)
        player.wait_for(lambda: player.top.quiz)
        yield "review"
        player.click("moment0")
        yield "question"
        player.click("Show the answer")
        player.wait_for(lambda: player.top.view.suggestion)
        yield "answer"
        player.top.compare()
        yield "comparison"
        player.shell.go.play()


def _puzzles(player):
    player.click("Home", "puzzles", "mind-the-gap")
    yield "puzzle"
    _perform(player, player.top.puzzle.solution)
    yield "puzzle solved"
    player.shell.go.play()
    with patch("cubegame.modes.endless.run.random_seed", return_value=1):
        player.click("Home", "puzzles", "Endless", "play")
        player.wait_for(lambda: player.top.played)
    yield "endless puzzle"
    _perform(player, player.top.puzzle.solution)
    yield "endless puzzle solved"


def _daily(player):
    player.today = DAY
    player.shell.go.task(Daily(DAY))
    _perform(player, winning_actions()[0])
    yield "daily won"


def _survival(player):
    player.shell.go.task(Survival(runs.SEED))
    _perform(player, runs.actions(runs.ROUND_1))
    yield "round cleared"
    _perform(player, runs.actions(runs.idle(29)))
    yield "run ended"


def _challenge(player):
    paste(player, CODES[3])
    yield "invitation"
    player.click("play")
    yield "challenge"
    _perform(player, GAME.actions)
    yield "challenge answered"


def _lessons(player):
    player.shell.open(WelcomeBox(player.shell))
    yield "welcome"
    player.shell.go.technique(Technique.FETCH)
    yield "technique"
    for name in COURSES:
        player.shell.go.course(name)
        yield name
        note_finished(name, player.shell.library)  # which takes more room on Learn
        player.shell.go.play()


def _routes(player):
    player.press("left up 1")
    for route in ROUTES:
        player.today += timedelta(1)  # for a daily scramble that is still unplayed
        player.click(*route)
        yield " > ".join(route)
        player.shell.go.play()
        player.shell.change_settings(show_map=True)
