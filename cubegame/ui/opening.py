"""Which game, and which box, the window opens on."""

from cubegame.game.game_file import GameFile
from cubegame.game.kept_game import KeptGame
from cubegame.modes.puzzles import puzzle_from
from cubegame.modes.sprints import Sprints
from cubegame.rules.actions import setting_action
from cubegame.ui.screens.boards.play import SEEN_SETTING, PlayScreen, fresh_game
from cubegame.ui.screens.boards.puzzle import open_own_puzzle
from cubegame.ui.screens.boards.replay import ReplayScreen
from cubegame.ui.screens.boards.sprint import SprintScreen
from cubegame.ui.screens.boards.tutorial import offer_tutorial
from cubegame.ui.shell import Shell

_WELCOMED = "welcomed"


def open_first_screens(
    shell: Shell, seed: int | None = None, opened: GameFile | None = None, replay: bool = False
) -> PlayScreen:
    library = shell.library
    saved = library.resume()
    if opened and not (replay or opened.goal):
        game = _game_from(opened)
    elif saved and seed is None:
        game = _following_the_settings_file(shell, saved)
    else:
        game = fresh_game(shell, seed)
    if game is not saved:
        library.make_current(game)
    if library.recall(SEEN_SETTING) != shell.settings.edge_merges:
        library.remember(SEEN_SETTING, shell.settings.edge_merges)

    play = PlayScreen(shell, game)
    shell.open(play)
    if opened and replay:
        shell.open(ReplayScreen(play, _game_from(opened)))
        return play
    if opened and opened.goal:
        open_own_puzzle(shell, puzzle_from(opened))
        return play
    sprints = Sprints(library)
    if not opened and seed is None and sprints.on_screen and (day := sprints.open_day()):
        shell.open(SprintScreen(shell, day))
        return play
    sprints.on_screen = False
    play.introduce()
    if not (opened or seed is not None or game.record.begun or library.recall(_WELCOMED)):
        shell.open(offer_tutorial(shell))
        library.remember(_WELCOMED, True)
    return play


def _game_from(opened: GameFile) -> KeptGame:
    if opened.set_up:
        return KeptGame(opened.timeline, "set-up")
    return KeptGame(opened.timeline, "file" if opened.timeline.state.moves else "seed")


def _following_the_settings_file(shell: Shell, game: KeptGame) -> KeptGame:
    """A game keeps its own rule, unless the player has edited the setting since the last run."""
    wanted = shell.settings.edge_merges
    if shell.library.recall(SEEN_SETTING) != wanted and game.state.edge_merges != wanted:
        game.play(setting_action(wanted))
        shell.library.save(game)
    return game
