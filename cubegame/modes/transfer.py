"""Export and import as the player meets them: what they carried, and the window's jobs."""

from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.game.keeping.entries import KeptMistake, OwnPuzzle, Rival
from cubegame.jobs import Job
from cubegame.modes.catalogue import MODES, check_attempt
from cubegame.storage.database import STORE_NAME
from cubegame.storage.folders import data_folder, usual_folders
from cubegame.storage.library import Library
from cubegame.storage.progress import BEST, Progress
from cubegame.storage.store import Store
from cubegame.storage.transfer.exporting import export_progress, free_path
from cubegame.storage.transfer.importing import import_progress
from cubegame.storage.transfer.progress_file import SUFFIX
from cubegame.wording import tr, trn


def contents_of(progress: Progress) -> list[str]:
    """A label for each kind of thing in it that the player can go and find."""
    attempts = progress.attempts.values()
    games = sum(1 for card, recording in attempts if recording.start and not card.task)
    modes = Counter(card.mode for card, _ in attempts)
    entries = Counter(
        type(entry)
        for entry in progress.entries.values()
        if not (isinstance(entry, KeptMistake) and entry.closed)
    )
    own, rivals, mistakes = entries[OwnPuzzle], entries[Rival], entries[KeptMistake]
    bests = sum(1 for key in progress.facts if key.startswith(BEST))
    labels = [
        (games, trn("{count} game", "{count} games", games)),
        *((modes[mode.mode], mode.counted(modes[mode.mode])) for mode in MODES),
        (own, trn("{count} puzzle of your own", "{count} puzzles of your own", own)),
        (rivals, trn("{count} challenge", "{count} challenges", rivals)),
        (mistakes, trn("{count} mistake to practise", "{count} mistakes to practise", mistakes)),
        (bests, trn("{count} best score", "{count} best scores", bests)),
    ]
    named = [label for count, label in labels if count]
    if progress and not named:
        return [tr("details of lessons, practice or earlier games")]
    return named


def progress_files() -> list[Path]:
    """The exports and stores in the usual folders, newest first. It waits for the disk."""
    found = {}
    for folder in usual_folders():
        with suppress(OSError):
            for path in folder.iterdir():
                is_a_store = path.name == STORE_NAME and folder != data_folder()
                with suppress(OSError):
                    if (is_a_store or path.suffix.lower() == SUFFIX) and path.is_file():
                        found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


def start_export(library: Library, today: date) -> Job[tuple[Path, Progress]]:
    def export(store: Store) -> tuple[Path, Progress]:
        if library.failing:
            raise PlainError(
                tr("Saving is failing just now, so the file would lack your latest games.")
            )
        path = free_path(today)
        return path, export_progress(store.folder, path)

    return library.with_the_store(export)


def start_import(library: Library, path: Path) -> Job[Progress]:
    return library.with_the_store(lambda store: import_progress(store, path, check_attempt))
