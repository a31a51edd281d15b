"""The saved game: which one is being played, and what becomes of the one before."""

from itertools import chain

from cubegame.game.formats.file_contents import GameFile, is_set_up
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.pace import Split, fewest_in_other_games, split_at
from cubegame.game.keeping.records import NewRecord, new_records, pace_setters
from cubegame.game.keeping.scorecard import Category, Scorecard
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import setting_action
from cubegame.rules.board import BOARDS, CUBE, Board
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import starting_state
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library
from cubegame.storage.progress import LAST_BOARD, current_key
from cubegame.wording import tr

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
        self._followed = -1  # the library's changes, as last looked at
        self._stands_in = False  # for a game that could not be read
        wanted = settings_file.values.edge_merges
        edited = library.recall(_SEEN_SETTING) != wanted
        if game:
            self.switch_to(game)
        elif seed is not None:
            self.new_game(board or CUBE, seed=seed)
        else:
            self.open_board(board or library.last_board(), is_chosen=board is not None)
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
        if asked != self._fewest[0]:
            others = chain.from_iterable(library.worked_out_in_parts(pace_setters, category))
            self._fewest = asked, fewest_in_other_games(card, category, others)
        return self._fewest[1]

    def latest_split(self) -> Split:
        """The milestone of the highest tile on the board."""
        card, state = self.session.game.card, self.session.state
        return split_at(max(state.tiles), card, state, self.fewest_to_beat())

    def best_under(self, board: Board, edge_merges: bool) -> tuple[Category, int]:
        """The Best that play there shows, and whose it is.

        A game that has had edge merges counts under them, even after they were switched off.
        """
        category, current = Category(board, edge_merges), self._library.current(board)
        game = KeptGame.restored(current) if current and current.card.counts else None
        if game and game.state.edge_merges == edge_merges:
            category = _category_of(game)
        return category, self._library.best(category)

    def moves_in_progress(self) -> dict[Board, int]:
        """The moves made so far, for each board that has a game to go on with."""
        return {card.board: card.moves for card in self._cards() if card.begun and not card.over}

    def last_flat_board(self) -> Board:
        """The size of Classic that is in play, or was played last."""
        if self.session.state.board.flat:
            return self.session.state.board
        cards = [card for card in self._cards() if card.board.flat]
        return max(cards, key=lambda card: card.played).board if cards else BOARDS["flat4"]

    def follow_library(self) -> None:
        """Goes to the game that an import, or a store that can be read at last, has brought."""
        library, game = self._library, self.session.game
        if library.changes == self._followed:
            return
        self._followed, stood_in = library.changes, self._stands_in
        self._stands_in = stood_in and not library.has_read
        current = library.current(library.last_board())
        if current is None or current is game.saved:
            return
        if game.card.begun and not current.card.begun:
            self.switch_to(game)
            return
        if library.current(game.card.board) is not game.saved:
            self._drop_if_unplayed(game.card, current.card)
        self._play(KeptGame.restored(current))
        if stood_in and game.card.begun and library.current(game.card.board) is not game.saved:
            library.tell(
                tr("Your game in progress is back. What you played meanwhile is in Past games.")
            )
        elif stood_in and current.card.begun:
            library.tell(tr("Your game in progress is back."))

    def rule_for(self, board: Board) -> bool:
        """Whether a new game has edge merges: as the player's own game there, or the setting."""
        state = self.session.state
        if board is state.board and self.session.game.card.counts:
            return state.edge_merges
        return self._settings_file.values.edge_merges and not board.flat

    def open_board(self, board: Board, is_chosen: bool = True) -> None:
        """Goes to that board's game in progress, and begins one if there is none."""
        library = self._library
        if current := library.current(board):
            game = KeptGame.restored(current)
        else:
            game, self._stands_in = self._dealt(board, None, None), not library.has_read
            library.save(game)
            library.remember(current_key(board), game.card.id)
        library.remember(LAST_BOARD, board.name, firm=is_chosen)
        self._play(game)

    def new_game(
        self, board: Board, edge_merges: bool | None = None, seed: int | None = None
    ) -> None:
        self.switch_to(self._dealt(board, edge_merges, seed))

    def switch_to(self, game: KeptGame) -> None:
        """Plays this game. Its board's former one becomes a past game, if it has had a move."""
        library, board = self._library, game.card.board
        former = library.current(board)
        library.save(game)
        library.remember(current_key(board), game.card.id, firm=True)
        library.remember(LAST_BOARD, board.name, firm=True)
        if former:
            self._drop_if_unplayed(former.card, game.card)
        self._play(game)

    def choose_edge_merges(self, on: bool) -> None:
        """Sets the rule for new games; a game in progress changes its own by an action."""
        if self._settings_file.change(edge_merges=on):
            self._library.remember(_SEEN_SETTING, on)

    def _cards(self) -> list[Scorecard]:
        """Of each board's game in progress."""
        return [game.card for game in map(self._library.current, BOARDS.values()) if game]

    def _dealt(self, board: Board, edge_merges: bool | None, seed: int | None) -> KeptGame:
        if edge_merges is None:
            edge_merges = self._settings_file.values.edge_merges
        start = starting_state(random_seed() if seed is None else seed, edge_merges, board=board)
        return KeptGame(Timeline(start), "fresh" if seed is None else "seed")

    def _drop_if_unplayed(self, former: Scorecard, successor: Scorecard) -> None:
        if not former.begun and former.id != successor.id:
            self._library.drop(former.id)

    def _play(self, game: KeptGame) -> None:
        self.session = Session(game, Policy(best_to_beat=self._best_for(game)), self._library.save)

    def _best_for(self, game: KeptGame) -> int:
        return self._library.best(_category_of(game))


def _category_of(game: KeptGame) -> Category:
    card = game.card
    return card.category if card.begun else Category(card.board, game.state.edge_merges)
