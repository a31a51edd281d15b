"""The saved game: which one is being played, and what becomes of the one before."""

from cubegame.game.file_contents import GameFile, is_set_up
from cubegame.game.kept_game import KeptGame
from cubegame.game.pace import Split, fewest_in_other_games, split_at
from cubegame.game.records import NewRecord, new_records
from cubegame.game.scorecard import Category
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import setting_action
from cubegame.rules.board import BOARDS, CUBE, Board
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
    """Ordinary play, which has a game in progress for each board.

    It opens on `game`, or on a new game of `seed`, or else on the game in progress.
    """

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
        self._fewest: tuple[object, dict[int, int]] = None, {}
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

    def records_held(self) -> list[NewRecord]:
        """The records in which the game on the board beats all the earlier ones."""
        if not self._library.is_complete:  # a game that is still unread may hold them
            return []
        return new_records(self.session.game.card, self._library.scorecards())

    @property
    def category(self) -> Category:
        """Where the records of the game on the board go."""
        return _category_of(self.session.game)

    def fewest_to_beat(self) -> dict[int, int]:
        """The fewest moves to each milestone in the other games; none until they are all read."""
        card, category, library = self.session.game.card, self.category, self._library
        if not library.is_complete:
            return {}
        asked = card.id, card.counts, category, library.card_changes
        if asked != self._fewest[0]:  # it takes a look at every game
            self._fewest = asked, fewest_in_other_games(card, category, library.scorecards())
        return self._fewest[1]

    def latest_split(self) -> Split:
        """The milestone of the highest tile on the board."""
        card, state = self.session.game.card, self.session.state
        return split_at(max(state.tiles), card, state, self.fewest_to_beat())

    def moves_in_progress(self) -> dict[Board, int]:
        """The moves made so far, for each board that has a game to go on with."""
        cards = self._library.current_cards()
        return {board: card.moves for board, card in cards.items() if card.begun and not card.over}

    def last_flat_board(self) -> Board:
        """The size of Classic that is in play, or was played last."""
        if self.session.state.board.flat:
            return self.session.state.board
        cards = [card for card in self._library.current_cards().values() if card.board.flat]
        return max(cards, key=lambda card: card.played).board if cards else BOARDS["flat4"]

    def take_back_returned(self) -> None:
        """Goes back to a game that could not be read at launch, once it can. Poll it."""
        if self._library.waiting and self._library.take_returned():
            self.open_board(self._library.last_board())

    def rule_for(self, board: Board) -> bool:
        """Whether a new game has edge merges: as the player's own game there, or the setting."""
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
        """Plays this game; its board's former one becomes a past game. Raises GameUnavailable."""
        self._library.make_current(game)
        self._play(game)

    def choose_edge_merges(self, on: bool) -> None:
        """Sets the rule for new games; a game in progress changes its own by an action."""
        if self._settings_file.change(edge_merges=on):
            self._library.remember(_SEEN_SETTING, on)

    def _play(self, game: KeptGame) -> None:
        self.session = Session(game, Policy(best_to_beat=self._best_for(game)), self._library.save)

    def _best_for(self, game: KeptGame) -> int:
        return self._library.best(_category_of(game))


def _category_of(game: KeptGame) -> Category:
    card = game.card
    return card.category if card.begun else Category(card.board, game.state.edge_merges)
