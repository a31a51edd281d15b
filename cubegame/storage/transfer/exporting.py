"""Writing a store's progress to a file. It waits for the disk."""

import os
from datetime import date
from itertools import count
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.files.progress import stage
from cubegame.files.text import Unreadable
from cubegame.files.values import shown_path
from cubegame.files.writing import Unwritable, write_atomically
from cubegame.game.formats.game_file import FileInTheWay
from cubegame.jobs import report_progress
from cubegame.storage.database import read_progress
from cubegame.storage.folders import export_folder, is_store_file
from cubegame.storage.merging import additions
from cubegame.storage.progress import CURRENT, LAST_BOARD, Progress
from cubegame.storage.reading import read_store
from cubegame.storage.transfer.portable import portable
from cubegame.storage.transfer.progress_file import SUFFIX, packed, read_file
from cubegame.wording import tr


def free_path(today: date) -> Path:
    """Where the window exports to."""
    stem = f"cube2048-progress-{today.isoformat()}"
    path, numbers = export_folder() / f"{stem}{SUFFIX}", count(2)
    while os.path.lexists(path):
        path = path.with_stem(f"{stem}-{next(numbers)}")
    return path


def export_progress(folder: Path, path: Path | str, replace: bool = False) -> Progress:
    """Returns what it wrote. Raises PlainError; without `replace`, FileInTheWay too."""
    cannot = tr("Cannot write {file}.", file=shown_path(path))
    # Path would drop a last separator, and its own checks raise for a name that is too long.
    if os.path.basename(path) in ("", ".", "..") or os.path.isdir(path):  # noqa: PTH119, PTH112
        raise PlainError(f"{cannot} {tr('That names a folder. Add a file name.')}")
    if is_store_file(Path(path)):
        advice = tr("That name is kept for the saved games and their backups. Choose another.")
        raise PlainError(f"{cannot} {advice}")
    held = read_store(folder, read_progress) or Progress()
    progress = portable(held)
    facts = [key for key in progress.facts if not key.startswith((CURRENT, LAST_BOARD))]
    if not (progress.attempts or progress.entries or facts):
        raise PlainError(tr("There is no progress in {folder} yet.", folder=shown_path(folder)))
    if not replace and os.path.isfile(path):  # noqa: PTH113
        _require_nothing_new_in(Path(path), held)
    try:
        data = packed(progress)
        report_progress()  # the last moment at which cancelling leaves no file
        write_atomically(Path(path), data)
    except (Unreadable, Unwritable) as error:
        raise PlainError(f"{cannot} {error}") from None
    return progress


def _require_nothing_new_in(path: Path, held: Progress) -> None:
    """`export` typed for `import` must not wipe out the file that was just brought."""
    name = shown_path(path)
    try:
        with stage(0, 0):
            there = read_file(path, stores_too=False)
    except Unreadable:
        raise FileInTheWay(
            tr("{file} already exists and holds something else.", file=name)
        ) from None
    if additions(held, there):
        raise FileInTheWay(tr("{file} holds progress that this computer lacks.", file=name))
