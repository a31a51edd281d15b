"""Adds to a sound store all that is still whole in a damaged one. Checksums tell what that is."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from cubegame.game.kept_game import Snapshot
from cubegame.storage import migrations, rows
from cubegame.storage.database import SCHEMA, connection
from cubegame.storage.faults import Damaged
from cubegame.storage.pages import surviving_rows
from cubegame.storage.rows import GameRow, Row, SoundConnection

_TABLE_BY_COLUMNS = {8: "games", 5: "chunks", 3: "facts"}


def salvage(damaged: Path, target: Path) -> None:
    """`target` has been verified, and nobody else has it open."""
    with closing(_whole_rows_of(damaged)) as wreck, connection(target, sound=True) as db:
        db.execute("BEGIN")
        for row in wreck.execute("SELECT * FROM games ORDER BY rowid"):
            _salvage_game(wreck, db, rows.game_row(row))
        for key, value in rows.read_facts(wreck).items():
            if key.startswith("best"):
                rows.raise_fact(db, key, value)
            elif not key.startswith("current") or rows.read_game(db, value):
                rows.write_fact(db, key, value)
        rows.offer_results(db, rows.read_results(wreck))
        migrations.carry_over_facts(db)
        db.execute("COMMIT")


def _whole_rows_of(damaged: Path) -> sqlite3.Connection:
    """A store in memory with every row that passes its checksum; of two with one key, the later."""
    wreck = sqlite3.connect(":memory:", isolation_level=None, factory=SoundConnection)
    wreck.executescript(SCHEMA)
    for row in surviving_rows(damaged.read_bytes()):
        if len(row) in _TABLE_BY_COLUMNS and rows.is_whole(row):
            rows.put(wreck, _table_of(row), *row[:-1])
    return wreck


def _table_of(row: Row) -> str:
    is_result = len(row) == 3 and row[0].partition(":")[0] not in rows.FACT_KINDS
    return "results" if is_result else _TABLE_BY_COLUMNS[len(row)]


def _salvage_game(wreck: sqlite3.Connection, db: sqlite3.Connection, row: GameRow) -> None:
    backed_up = rows.read_row(db, row.card.id)
    if backed_up and backed_up.revision >= row.revision:
        return
    if row.card.counts:
        rows.raise_fact(db, rows.best_key(row.card.category), row.card.best)
    if game := _whole_game(wreck, row):
        rows.write_game(db, game)
    elif row.card.deleted:
        rows.write_scorecard_alone(db, row.card, row.revision)
    elif not backed_up:
        # At revision 0, so that a window which still has the game in memory writes it back.
        rows.write_scorecard_alone(db, row.card, 0)


def _whole_game(wreck: sqlite3.Connection, row: GameRow) -> Snapshot | None:
    # With the list of free pages lost, a chunk may be a leftover from before the row was written.
    wreck.execute("DELETE FROM chunks WHERE game = ? AND number >= ?", (row.card.id, row.chunks))
    with suppress(Damaged):
        game = rows.read_game(wreck, row.card.id)
        if game and game.cursor <= sum(len(chunk.codes) for chunk in game.chunks_since(0)):
            return game
    return None
