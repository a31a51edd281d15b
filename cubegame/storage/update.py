"""Reading what is new in the store since an earlier read, at a cost that depends only on that."""

from sqlite3 import Connection
from typing import NamedTuple

from cubegame.game.kept_game import Snapshot
from cubegame.game.results import DailyResult, Result, ResultKey
from cubegame.rules.board import BOARDS, Board
from cubegame.storage import rows
from cubegame.storage.rows import GameRow, Overview, Row

_MARKED_ROWS = 32  # if all of these are rewritten between two reads, the table is read whole

Marks = frozenset[tuple[str, int, int]]  # of the newest rows: table, rowid and checksum


class Wanted(NamedTuple):
    """What a read can leave out, and which moves it has to bring."""

    marks: Marks  # of the last read
    most_rows: int | None  # of each table, newest first
    boards_in_play: frozenset[Board]  # the window's own games are newer than the stored ones
    in_progress: dict[Board, Snapshot]  # as last read
    open_attempts: frozenset[str]  # the games of the unfinished daily attempts that are known


class Update(NamedTuple):
    """What a read has found."""

    overview: Overview
    last_board: Board
    in_progress: dict[Board, Snapshot]
    games: list[GameRow]
    results: dict[ResultKey, Result]
    attempts: list[Snapshot]  # the games of unfinished daily attempts
    has_every_game: bool
    marks: Marks | None  # None if `most_rows` cut the read short


def read_update(db: Connection, wanted: Wanted) -> Update:
    game_rows, has_every_game = _new_rows(db, "games", wanted)
    result_rows, _ = _new_rows(db, "results", wanted)
    games = [rows.game_row(row) for row in game_rows]
    results = dict(map(rows.result_row, result_rows))
    attempts = {open_attempt(result) for result in results.values()}
    attempts |= wanted.open_attempts & {row.card.id for row in games}
    if wanted.most_rows and (shown := _daily_on_screen(db)):  # the launch opens on it, however old
        key, result = shown
        results[key] = result
        attempts.add(result.game)
    boards = (board for board in BOARDS.values() if board not in wanted.boards_in_play)
    return Update(
        rows.read_overview(db),
        rows.read_last_board(db),
        {board: game for board in boards if (game := _in_progress(db, board, wanted))},
        games,
        results,
        [game for game_id in attempts if game_id and (game := rows.read_game(db, game_id))],
        has_every_game,
        None if wanted.most_rows in (len(game_rows), len(result_rows)) else _marks(db),
    )


def open_attempt(result: Result) -> str | None:
    """The id of the result's game, if that is a daily attempt which can be taken up again."""
    return result.game if isinstance(result, DailyResult) and not result.finished else None


def _daily_on_screen(db: Connection) -> tuple[ResultKey, DailyResult] | None:
    day = rows.read_fact(db, rows.DAILY_ON_SCREEN)
    found = rows.read_result(db, f"daily:{day}") if day else None
    return (found[0], found[1]) if found and isinstance(found[1], DailyResult) else None


def _new_rows(db: Connection, table: str, wanted: Wanted) -> tuple[list[Row], bool]:
    """The rows written since the marks were taken, and whether those are all that there are.

    Every write is a REPLACE, which gives its row the highest rowid. So all that lies before an
    unchanged row is unchanged too.
    """
    found: list[Row] = []
    for row in db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid DESC"):
        if (table, row[0], row[-1]) in wanted.marks or len(found) == wanted.most_rows:
            return found, False
        found.append(row[1:])
    return found, True


def _marks(db: Connection) -> Marks:
    newest = "SELECT rowid, checksum FROM {} ORDER BY rowid DESC LIMIT ?"
    return frozenset(
        (table, rowid, checksum)
        for table in ("games", "results")
        for rowid, checksum in db.execute(newest.format(table), (_MARKED_ROWS,))
    )


def _in_progress(db: Connection, board: Board, wanted: Wanted) -> Snapshot | None:
    known = wanted.in_progress.get(board)
    if known and rows.read_current_id(db, board) == known.card.id:
        row = rows.read_row(db, known.card.id)
        if row and row.revision == known.revision:
            return known
    return rows.read_current_game(db, board)
