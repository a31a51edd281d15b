"""Export and import, for the command line and for a window's jobs. Both wait for the disk."""

import os
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from cubegame.errors import PlainError
from cubegame.files.progress import stage
from cubegame.files.text import Unreadable
from cubegame.files.values import shown_path
from cubegame.files.writing import Unwritable, write_atomically
from cubegame.game.game_file import FileInTheWay
from cubegame.game.results import ResultKey
from cubegame.game.scorecard import new_id
from cubegame.game.timeline import Chunk
from cubegame.jobs import report_progress
from cubegame.rules.board import Board
from cubegame.storage import rows
from cubegame.storage.database import STORE_NAME
from cubegame.storage.faults import StoreError
from cubegame.storage.folders import export_folder, is_store_file
from cubegame.storage.locks import games_in_use
from cubegame.storage.reading import read_store
from cubegame.storage.store import Store
from cubegame.storage.transfer.checks import NONSENSE, check_by_replay, replayed
from cubegame.storage.transfer.facts import CURRENT, travelling
from cubegame.storage.transfer.merging import Merge, family_of
from cubegame.storage.transfer.progress import Progress, read_progress
from cubegame.storage.transfer.progress_file import HOLDS_NONSENSE, SUFFIX, packed, read_file
from cubegame.storage.transfer.tally import Tally
from cubegame.wording import tr


class Imported(NamedTuple):
    """What an import has added."""

    tally: Tally
    to_continue: dict[Board, str]  # games that were under way there, for boards with none here


def free_path(today: date) -> Path:
    """Where the window exports to."""
    stem = f"cube2048-progress-{today.isoformat()}"
    paths = (export_folder() / f"{stem}{f'-{n}' * (n > 1)}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def export_progress(folder: Path, path: Path | str, replace: bool = False) -> Tally:
    """Without `replace`, raises FileInTheWay rather than lose anything. Raises PlainError."""
    name = shown_path(path)
    cannot = tr("Cannot write {file}.", file=name)
    # Path would drop a last separator, and its own checks raise for a name that is too long.
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):  # noqa: PTH119, PTH112
        raise PlainError(f"{cannot} {tr('That names a folder. Add a file name.')}")
    if is_store_file(Path(path)):
        advice = tr("That name is kept for the saved games and their backups. Choose another.")
        raise PlainError(f"{cannot} {advice}")
    held = read_store(folder, read_progress) or Progress()
    games = {game_id: game for game_id, game in held.games.items() if game.card.begun}
    progress = Progress(games, held.results, travelling(held.facts))
    kept = [key for key in progress.facts if not key.startswith((CURRENT, rows.LAST_BOARD))]
    tally = Tally.of((game.card for game in games.values()), progress.results, kept)
    if not any(tally):
        raise PlainError(tr("There is no progress in {folder} yet.", folder=shown_path(folder)))
    if not replace and os.path.isfile(path):  # noqa: PTH113
        _require_earlier_export(Path(path), progress)
    try:
        data = packed(progress)
        report_progress()  # the last moment at which cancelling leaves no file
        write_atomically(Path(path), data)
    except (Unreadable, Unwritable) as error:
        raise PlainError(f"{cannot} {error}") from None
    return tally


def _require_earlier_export(path: Path, progress: Progress) -> None:
    """On a new computer, `export` typed for `import` must not wipe out the file just brought."""
    name = shown_path(path)
    try:
        with stage(0, 0):
            there = read_file(path, stores_too=False)
    except Unreadable:
        raise FileInTheWay(
            tr("{file} already exists and holds something else.", file=name)
        ) from None
    families = {family_of(game.card) for game in progress.games.values()}
    has_other_games = any(family_of(game.card) not in families for game in there.games.values())
    if has_other_games or there.results.keys() - progress.results.keys():
        raise FileInTheWay(tr("{file} holds progress that this computer lacks.", file=name))


def import_progress(store: Store, path: Path) -> Imported:
    """Merges a progress file, a store or a store's folder, in one commit. Raises PlainError."""
    with suppress(OSError, ValueError):
        path = path / STORE_NAME if (path / STORE_NAME).is_file() else path
        if path.samefile(store.folder / STORE_NAME):
            return Imported(Tally(), {})
    cannot = tr("Cannot import {file}.", file=shown_path(path))
    try:
        with stage(0, 0.1):
            offered = read_file(path)
        return _Import(store, offered).run()
    except Unreadable as error:
        raise PlainError(f"{cannot} {error}") from None
    except StoreError as error:
        trouble = tr("This computer’s saved games cannot be changed. {cause}", cause=error.cause)
        raise PlainError(f"{cannot} {trouble}") from error


class _Import:
    """Replaying is slow, so it is done first, while windows can still save."""

    def __init__(self, store: Store, offered: Progress) -> None:
        self._store, self._offered = store, offered
        self._chunks: dict[str, list[Chunk]] = {}
        self._replayed_results: set[ResultKey] = set()
        self._in_use = games_in_use(store.folder)

    def run(self) -> Imported:
        merge = Merge(self._store.read(read_progress) or Progress(), self._offered, self._in_use)
        if merge:
            with stage(0.1, 0.95):
                self._replay(merge)
            self._in_use = games_in_use(self._store.folder)
            merge = self._store.write(self._write)
        cards = (game.card for game in merge.games.values())
        return Imported(Tally.of(cards, merge.results, merge.facts), merge.to_continue)

    def _replay(self, merge: Merge) -> None:
        steps = len(merge.games) + len(merge.results)
        try:
            for done, game_id in enumerate(merge.games):
                with stage(done / steps, (done + 1) / steps):
                    if game_id not in self._chunks:
                        self._chunks[game_id] = replayed(self._offered.games[game_id])
            for done, key in enumerate(merge.results, len(merge.games)):
                report_progress(done / steps)
                if key not in self._replayed_results:
                    check_by_replay(self._offered.results[key])
                    self._replayed_results.add(key)
        except NONSENSE:
            raise Unreadable(tr(HOLDS_NONSENSE)) from None

    def _write(self, db: Connection) -> Merge:
        merge = Merge(read_progress(db), self._offered, self._in_use)  # a window may have saved
        with stage(0.95, 0.95):
            self._replay(merge)
        for game_id, (card, _, _, cursor, detour, _) in merge.games.items():
            chunks, former = self._chunks[game_id], merge.held.games.get(card.id)
            rows.write_chunks(db, card.id, chunks)
            revision = former.revision + 1 if former else 1
            rows.write_row(db, rows.GameRow(card, len(chunks), cursor, detour, revision, new_id()))
        for key, result in merge.results.items():
            rows.write_result(db, key, result)
        for name, value in merge.facts.items():
            rows.write_fact(db, name, value)
        for board, game_id in merge.to_continue.items():
            if rows.read_current_id(db, board) not in self._in_use:
                rows.set_current(db, board, game_id)
                if board is merge.last_board:
                    rows.write_fact(db, rows.LAST_BOARD, board.name)
        report_progress()  # the last moment at which cancelling changes nothing
        return merge
