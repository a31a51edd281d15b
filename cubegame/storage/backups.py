"""Two verified backups, the copy that a migration keeps, and rebuilding a damaged store.

A file only gets its proper name once it is complete, so a kill at any point leaves nothing
half-made in use. Callers hold the upkeep lock.
"""

import filecmp
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cubegame.game.scorecard import new_id
from cubegame.storage import migrations, rows
from cubegame.storage.database import (
    STORE_NAME,
    connection,
    create,
    journal_of,
    transaction,
    version_of,
)
from cubegame.storage.faults import Damaged, as_store_errors


class Rebuilt(NamedTuple):
    set_aside: Path | None  # where the damaged file went; None if there was no file
    backup_time: float | None  # when the backup that was used had been made


def backup_paths(folder: Path) -> tuple[Path, Path]:
    """Newest first."""
    return folder / "games.backup-1.sqlite3", folder / "games.backup-2.sqlite3"


def back_up(folder: Path) -> None:
    """Raises Damaged, leaving both backups as they were, if the copy does not verify."""
    newest, older = backup_paths(folder)
    with _draft(folder) as draft:
        _copy_verified(folder / STORE_NAME, draft)
        if newest.exists():
            newest.replace(older)
        draft.replace(newest)


def migrate(folder: Path) -> None:
    """Brings the store to our version in one transaction, after keeping a copy for good."""
    store = folder / STORE_NAME
    with connection(store) as db:
        db.execute("BEGIN IMMEDIATE")  # from here on, nobody can change what is copied
        version = version_of(db, store)
        if version < migrations.VERSION:
            _keep_copy(store, version)
            migrations.migrate(db, version)
        db.execute("COMMIT")


def _keep_copy(store: Path, version: int) -> None:
    """An earlier copy with other contents stays, since it may be all that is left of them."""
    with _draft(store.parent) as draft:
        with connection(store) as db, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
        for number in count(1):
            kept = store.with_name(f"games.version-{version}{f'-{number}' * (number > 1)}.sqlite3")
            if not kept.exists() or filecmp.cmp(kept, draft, shallow=False):
                draft.replace(kept)
                return


def rebuild(folder: Path) -> Rebuilt:
    """Make a sound store from the latest good backup, plus whatever newer can still be read."""
    store = folder / STORE_NAME
    with _draft(folder) as draft:
        backup_time = _copy_latest_backup(folder, draft)
        if backup_time is None:
            create(draft)
            with transaction(draft, write=True) as db:
                rows.write_fact(db, rows.LINEAGE, new_id())
        if store.exists():
            with transaction(draft, write=True) as db:
                _salvage(store, db)
        set_aside = _set_aside(store)
        draft.replace(store)
    return Rebuilt(set_aside, backup_time)


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    draft = folder / "games.draft"
    with as_store_errors():
        _remove(draft)
        try:
            yield draft
        finally:
            _remove(draft)


def _remove(path: Path) -> None:
    for leftover in (path, journal_of(path)):
        if leftover.exists():
            leftover.unlink()


def _copy_verified(source: Path, target: Path) -> None:
    with transaction(source) as db, closing(sqlite3.connect(target)) as copy:
        db.backup(copy)
    # Checked afterwards, on the copy, so that saving is held up only while the bytes are copied.
    with transaction(target) as db:
        rows.verify(db)


def _copy_latest_backup(folder: Path, draft: Path) -> float | None:
    for backup in backup_paths(folder):
        try:
            _copy_verified(backup, draft)
        except Damaged:
            _remove(draft)
        else:
            return backup.stat().st_mtime
    return None


@contextmanager
def _skipping_damage() -> Iterator[None]:
    with suppress(Damaged), as_store_errors():
        yield


def _salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """One bad page should not cost every game since the backup. Checksums tell what is sound."""
    with _skipping_damage(), connection(damaged, read_only=True) as wreck:
        wreck.execute("PRAGMA writable_schema = ON")  # makes SQLite read a file that is cut short
        for game_id in _readable_keys(wreck, "games", "id"):
            with _skipping_damage():
                _salvage_game(wreck, db, game_id)
        for key in _readable_keys(wreck, "facts", "key"):
            with _skipping_damage():
                _salvage_fact(wreck, db, key)
        for key in _readable_keys(wreck, "results", "key"):
            with _skipping_damage():
                if found := rows.read_result(wreck, key):
                    rows.offer_result(db, *found)
    migrations.carry_over_facts(db)


def _readable_keys(wreck: sqlite3.Connection, table: str, column: str) -> set[str]:
    keys = set()
    for order in ("ASC", "DESC"):  # a scan stops at the first bad page, so come from both ends
        with _skipping_damage():
            for (key,) in wreck.execute(f"SELECT {column} FROM {table} ORDER BY rowid {order}"):
                keys.add(key)
    return keys


def _salvage_game(wreck: sqlite3.Connection, db: sqlite3.Connection, game_id: str) -> None:
    row, backed_up = rows.read_row(wreck, game_id), rows.read_row(db, game_id)
    if row is None or (backed_up and backed_up.revision >= row.revision):
        return
    if row.card.counts:
        rows.raise_fact(db, rows.best_key(row.card.category), row.card.best)
    game = None
    with _skipping_damage():
        game = rows.read_game(wreck, game_id)
    if game:
        rows.write_game(db, game)
    elif row.card.deleted:
        rows.write_scorecard_alone(db, row.card, row.revision)
    elif not backed_up:
        # At revision 0, so that a window which still has the game in memory writes it back.
        rows.write_scorecard_alone(db, row.card, 0)


def _salvage_fact(wreck: sqlite3.Connection, db: sqlite3.Connection, key: str) -> None:
    value = rows.read_fact(wreck, key)
    if value is None:
        return
    if key.startswith("best"):
        rows.raise_fact(db, key, value)
    elif not key.startswith("current") or rows.read_game(db, value):
        rows.write_fact(db, key, value)


def _set_aside(store: Path) -> Path | None:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (store.with_name(f"games.damaged-{stamp}-{n}.sqlite3") for n in count(1))
    aside = next(path for path in names if not path.exists() and not journal_of(path).exists())
    # Left in place, the old journal would be played back into the new store.
    if journal_of(store).exists():
        journal_of(store).rename(journal_of(aside))
    return store.rename(aside) if store.exists() else None
