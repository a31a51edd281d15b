"""Reading the saved game for the command line, without changing anything in its folder."""

import shutil
import tempfile
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.storage import rows
from cubegame.storage.database import (
    STORE_NAME,
    Damaged,
    StoreError,
    Unreachable,
    as_store_errors,
    journal_of,
    transaction,
)
from cubegame.storage.store import has_saved_games


def read_saved_game(folder: Path) -> tuple[KeptGame, int] | None:
    """The current game and Best, or None if there is no current game. Raises PlainError."""
    store = folder / STORE_NAME
    try:
        if not has_saved_games(folder):
            return None
        try:
            return _read(store, read_only=True)
        except Unreachable:
            return _read_after_a_kill(store)
    except Damaged as error:
        raise PlainError(
            f"The saved games in {folder} are damaged. Start cubegame to restore the backup."
        ) from error
    except StoreError as error:
        raise PlainError(f"The saved games in {folder} cannot be read: {error}.") from error


def _read(store: Path, read_only: bool) -> tuple[KeptGame, int] | None:
    with transaction(store, read_only=read_only) as db:
        snapshot, best = rows.read_current_game(db), rows.read_fact(db, rows.BEST) or 0
    return (KeptGame.restored(snapshot), best) if snapshot else None


def _read_after_a_kill(store: Path) -> tuple[KeptGame, int] | None:
    """A half-done commit has to be rolled back first. That is a write, so it is done to a copy."""
    with as_store_errors(), tempfile.TemporaryDirectory() as scratch:
        if not journal_of(store).exists():
            return _read(store, read_only=True)
        copy = Path(scratch, STORE_NAME)
        shutil.copyfile(journal_of(store), journal_of(copy))
        shutil.copyfile(store, copy)
        return _read(copy, read_only=False)
