"""Export and import as a window does them: as jobs, with the files in the usual folders."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.jobs import Job
from cubegame.modes.free_play import FreePlay
from cubegame.storage.database import STORE_NAME
from cubegame.storage.folders import data_folder, usual_folders
from cubegame.storage.library import GameUnavailable, Library
from cubegame.storage.store import Store
from cubegame.storage.transfer.porter import export_progress, free_path, import_progress
from cubegame.storage.transfer.progress_file import SUFFIX
from cubegame.storage.transfer.tally import Tally
from cubegame.wording import tr

Exported = tuple[Path, Tally]
Added = tuple[Tally, list[KeptGame]]  # with the games that were under way on the other computer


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


def start_export(library: Library, today: date) -> Job[Exported]:
    def export(store: Store) -> Exported:
        if library.failing:
            raise PlainError(
                tr("Saving is failing just now, so the file would lack your latest games.")
            )
        path = free_path(today)
        return path, export_progress(store.folder, path)

    return library.with_the_store(export)


def start_import(library: Library, path: Path) -> Job[Added]:
    return library.with_the_store(partial(_import, library, path))


def _import(library: Library, path: Path, store: Store) -> Added:
    tally, to_continue = import_progress(store, path)
    library.refresh()
    return tally, [library.load(game_id) for game_id in to_continue.values()]


def take_up(games: list[KeptGame], library: Library, free_play: FreePlay) -> None:
    """Puts imported games in the place of blank ones, which the window held during the import."""
    shown, cards = free_play.session.state.board, library.current_cards()
    for game in games:
        if (card := cards.get(game.card.board)) and card.is_blank:
            with suppress(GameUnavailable):
                library.make_current(game)
    if games:
        free_play.open_board(shown)
