"""A script for the running game: it opens each screen for the first time, and times that."""

import time
from collections.abc import Callable
from typing import Any

from benchmarks.games import real_game
from cubegame.app import App
from cubegame.game.contests.challenge import game_challenge
from cubegame.modes.daily.task import Daily
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.survival import own_run
from cubegame.ui.parts.frames.page import PROGRESS, PUZZLES, Section
from cubegame.ui.screens.boards.play import PlayScreen


def _routes(app: App, play: PlayScreen) -> dict[str, Callable[[], Any]]:
    go, game = app.shell.go, play.session.game
    friends = game_challenge(real_game(100), 64)

    def page(section: Section, name: str) -> Callable[[], None]:
        return lambda: go.screen(section.tabs[name].screen)

    return {
        "Home": go.home,
        "Learn": go.learn,
        "Tutorial": lambda: go.course("tutorial"),
        "Settings": go.settings,
        "Language": lambda: go.settings("language"),
        "Keys": lambda: go.settings("keys"),
        "Help": lambda: go.help(game.state),
        "New game": go.new_game,
        "Records": page(PROGRESS, "records"),
        "Past games": page(PROGRESS, "games"),
        "Transfer": page(PROGRESS, "transfer"),
        "Replay": lambda: go.replay(game),
        "Autoplay": go.autoplay,
        "Share": lambda: go.share_game(game),
        "Open": go.open,
        "Puzzles": page(PUZZLES, "chapters"),
        "A puzzle": lambda: go.task(all_puzzles()[0]),
        "My puzzles": page(PUZZLES, "own"),
        "Editor": go.editor,
        "Survival": lambda: go.task(own_run(app.shell.library)),
        "A challenge": lambda: go.challenge(friends),
        "Calendar": lambda: go.screen("modes.daily.calendar:CalendarPage"),
        "Practice": go.practice,
        # These come last, because they set the coach to work.
        "Endless": page(PUZZLES, "endless"),
        "Daily": lambda: go.task(Daily(app.shell.host.today())),
        "Review": lambda: go.review(game),
    }


def openings(app: App, play: PlayScreen) -> dict[str, float]:
    """Seconds from asking for each screen to the end of the frame that shows it.

    A move comes first, since it outdates some of what was prepared.
    """
    while not (app.preparing and app.preparing.done):
        app.frame()
        app.prepare_when_read()
        time.sleep(0.05)
    app.preparing.wait()  # raises its error, if it had one
    state = play.session.state
    play.session.play(next(each for each in state.board.actions if each.kind == "twist"))
    play.view.jump_to(play.session.state)
    app.frame()
    seconds = {}
    for name, route in _routes(app, play).items():
        began = time.perf_counter()
        route()
        app.frame()
        while app.shell.top is play:  # it opens when a job ends
            app.frame()
        seconds[name] = time.perf_counter() - began
        app.shell.close_above(play)
        app.frame()
    return seconds
