"""Reading the store for the command line, without changing anything in its folder."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from cubegame.errors import PlainError
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Category
from cubegame.jobs import Answer
from cubegame.rules.board import Board
from cubegame.storage.database import (
    STORE_NAME,
    journal_of,
    read_games_in_progress,
    read_progress,
    transaction,
)
from cubegame.storage.faults import Damaged, StoreError, Unreachable, as_store_errors
from cubegame.storage.model import Model
from cubegame.storage.progress import Progress, best_key
from cubegame.storage.store import has_saved_games
from cubegame.wording import tr


def read_saved_game(folder: Path, board: Board | None = None) -> tuple[KeptGame, int] | None:
    """That board's game, or else the last one played, with the board's Best. Raises PlainError."""
    progress, _ = read_store(folder, read_games_in_progress) or (Progress(), True)
    board = board or progress.last_board
    if (game := progress.current(board)) is None:
        return None
    best = max(progress.facts.get(best_key(Category(board, rule)), 0) for rule in board.rules)
    return KeptGame.restored(game), best


def read_model(folder: Path) -> Model:
    """All that the store holds. Raises PlainError."""
    model = Model()
    model.take_in(read_store(folder, read_progress) or Progress(), Progress())
    return model


def read_store(folder: Path, reader: Callable[[Connection], Answer]) -> Answer | None:
    """The reader's answer, or None if nothing has been saved yet. Raises PlainError."""
    store = folder / STORE_NAME
    try:
        if not has_saved_games(folder):
            return None
        with suppress(Unreachable), transaction(store, read_only=True) as db:
            return reader(db)
        return _read_after_a_kill(store, reader)
    except Damaged as error:
        message = tr(
            "The saved games in {folder} are damaged. Start cubegame to restore the backup.",
            folder=folder,
        )
        raise PlainError(message) from error
    except StoreError as error:
        message = tr(
            "The saved games in {folder} cannot be read. {cause}", folder=folder, cause=error.cause
        )
        raise PlainError(message) from error


def _read_after_a_kill(store: Path, reader: Callable[[Connection], Answer]) -> Answer:
    """Reads a copy of the store, since rolling back a half-done commit is a write."""
    with as_store_errors(), tempfile.TemporaryDirectory() as scratch:
        source = store
        if journal_of(store).exists():
            source = Path(scratch, STORE_NAME)
            shutil.copyfile(journal_of(store), journal_of(source))
            shutil.copyfile(store, source)
        with transaction(source, read_only=source == store) as db:
            return reader(db)
