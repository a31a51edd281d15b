"""The saved game: which one is being played, and what becomes of the one before."""

from cubegame.game.file_contents import GameFile, is_set_up
from cubegame.game.kept_game import KeptGame
from cubegame.game.records import records_in
from cubegame.game.scorecard import Category
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import setting_action
from cubegame.rules.board import CUBE, Board
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import starting_state
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library

# The store's key for the edge-merge setting as this program last saw it in the settings file.
_SEEN_SETTING = "edge_merges_setting"


def game_from(file: GameFile) -> KeptGame:
    if file.set_up:
        return KeptGame(file.timeline, "set-up")
    return KeptGame(file.timeline, "file" if file.timeline.state.moves else "seed")


def file_of(game: KeptGame) -> GameFile:
    return GameFile(game.timeline, is_set_up(game.timeline.start))


class FreePlay:
    """Opens on `game`, or on a new game of `seed`, or else on the game in progress."""

    session: Session

    def __init__(
        self,
        library: Library,
        settings_file: SettingsFile,
        board: Board | None = None,
        seed: int | None = None,
        game: KeptGame | None = None,
    ) -> None:
        self._library, self._settings_file = library, settings_file
        wanted = settings_file.values.edge_merges
        edited = library.recall(_SEEN_SETTING) != wanted
        if game:
            self.switch_to(game)
        elif seed is not None:
            self.new_game(board or CUBE, seed=seed)
        else:
            self.open_board(board or library.last_board())
            # A game keeps its own rule, unless the setting has been edited since the last run.
            state = self.session.state
            if edited and state.edge_merges != wanted and not state.board.flat:
                self.session.play(setting_action(wanted))
        if edited:
            library.remember(_SEEN_SETTING, wanted)

    @property
    def best(self) -> int:
        return self._best_for(self.session.game)

    def records_held(self) -> list[str]:
        """In words, those in which the game in progress beats all the earlier ones."""
        card = self.session.game.card
        others = [each for each in self._library.scorecards() if each.id != card.id]
        before = records_in(card.category, others)
        if not (card.counts and before.games):
            return []
        held = {
            "best score": card.best > before.best,
            "highest tile": card.highest > before.highest,
        }
        if card.milestones_stand and card.milestones:
            tile = max(card.milestones)
            for name, own, least in (
                ("fewest moves", card.milestones.get(tile), before.fewest_moves.get(tile)),
                ("least time", card.milestone_seconds.get(tile), before.least_seconds.get(tile)),
            ):
                held[f"{name} to {tile}"] = own is not None and least is not None and own < least
        return [name for name, is_held in held.items() if is_held]

    def moves_in_progress(self) -> dict[Board, int]:
        """For each board that has a game to go on with."""
        cards = self._library.current_cards()
        return {board: card.moves for board, card in cards.items() if card.begun and not card.over}

    def take_back_returned(self) -> None:
        """Poll it: a game that could not be read at launch may be there by now."""
        if self._library.waiting and self._library.take_returned():
            self.open_board(self._library.last_board())

    def rule_for(self, board: Board) -> bool:
        """Of a new game: that of the game it follows, if that is the player's own on this board."""
        state = self.session.state
        if board is state.board and self.session.game.card.counts:
            return state.edge_merges
        return self._settings_file.values.edge_merges and not board.flat

    def open_board(self, board: Board) -> None:
        """Goes to that board's game in progress, and begins one if there is none."""
        if game := self._library.resume(board):
            self._play(game)
        else:
            self.new_game(board)

    def new_game(
        self, board: Board, edge_merges: bool | None = None, seed: int | None = None
    ) -> None:
        if edge_merges is None:
            edge_merges = self._settings_file.values.edge_merges
        start = starting_state(random_seed() if seed is None else seed, edge_merges, board=board)
        self.switch_to(KeptGame(Timeline(start), "fresh" if seed is None else "seed"))

    def switch_to(self, game: KeptGame) -> None:
        """Its board's former game becomes a past game. Raises GameUnavailable."""
        self._library.make_current(game)
        self._play(game)

    def choose_edge_merges(self, on: bool) -> None:
        """The rule for new games; a game in progress changes its own by an action."""
        if self._settings_file.change(edge_merges=on):
            self._library.remember(_SEEN_SETTING, on)

    def _play(self, game: KeptGame) -> None:
        self.session = Session(game, Policy(best_to_beat=self._best_for(game)), self._library.save)

    def _best_for(self, game: KeptGame) -> int:
        card = game.card
        unplayed = Category(card.board, game.state.edge_merges)
        return self._library.best(card.category if card.begun else unplayed)
