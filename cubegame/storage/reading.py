"""Reading the store for the command line, without changing anything in its folder."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import Result, ResultKey
from cubegame.game.scorecard import Category, Scorecard
from cubegame.rules.board import Board
from cubegame.storage import rows
from cubegame.storage.database import STORE_NAME, journal_of, transaction
from cubegame.storage.faults import Damaged, StoreError, Unreachable, as_store_errors
from cubegame.storage.store import Answer, has_saved_games
from cubegame.wording import tr


class RecordSources(NamedTuple):
    """All that the records are made from."""

    scorecards: list[Scorecard]
    bests: dict[Category, int]
    results: dict[ResultKey, Result]


def read_saved_game(folder: Path, board: Board | None = None) -> tuple[KeptGame, int] | None:
    """That board's game, or else the last one played, with the board's Best. Raises PlainError."""

    def read(db: Connection) -> tuple[KeptGame, int] | None:
        snapshot = rows.read_current_game(db, board or rows.read_last_board(db))
        if snapshot is None:
            return None
        bests = rows.read_bests(db).items()
        best = max(score for category, score in bests if category.board is snapshot.card.board)
        return KeptGame.restored(snapshot), best

    return read_store(folder, read)


def read_record_sources(folder: Path) -> RecordSources:
    """Reads every scorecard and result. Raises PlainError."""

    def read(db: Connection) -> RecordSources:
        return RecordSources(rows.read_scorecards(db), rows.read_bests(db), rows.read_results(db))

    return read_store(folder, read) or RecordSources([], {}, {})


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
