"""`cubegame progress`"""

from argparse import Namespace
from pathlib import Path

from cubegame.cli.arguments import AddCommand
from cubegame.cli.console import complain, say, showing_progress
from cubegame.errors import PlainError
from cubegame.files.values import escaped
from cubegame.game.formats.game_file import FileInTheWay
from cubegame.storage.folders import data_folder


def add(add_command: AddCommand) -> None:
    parser = add_command("progress", _run, "take all your progress to another computer")
    ways = parser.add_subparsers(dest="way", metavar="{export,import}", required=True)
    export = ways.add_parser("export", help="write all games, results and puzzles to one file")
    export.add_argument("file", metavar="FILE", help="the file to write")
    export.add_argument(
        "--force", action="store_true", help="replace a FILE that holds something else"
    )
    merge = ways.add_parser("import", help="merge such a file into this computer's progress")
    merge.add_argument("file", metavar="FILE", help="an exported file, or a games.sqlite3")


def _run(arguments: Namespace) -> None:
    if arguments.file == "-":
        raise PlainError("Progress cannot go through a pipe. Give the name of a file, not -.")
    if arguments.way == "export":
        _export(arguments.file, arguments.force)
    else:
        _import(arguments.file)


def _export(file: str, force: bool) -> None:
    from cubegame.modes.transfer import contents_of
    from cubegame.storage.transfer.exporting import export_progress

    try:
        with showing_progress("Exporting"):
            written = export_progress(data_folder(), file, replace=force)
    except FileInTheWay as error:
        raise PlainError(f"{error} Choose another name, or add --force to replace it.") from None
    say(f"Wrote {escaped(file)}: {', '.join(contents_of(written))}.")


def _import(file: str) -> None:
    from cubegame.modes.catalogue import check_attempt
    from cubegame.modes.transfer import contents_of
    from cubegame.storage.one_window import tell_window_to_read
    from cubegame.storage.store import Store
    from cubegame.storage.transfer.importing import import_progress

    store = Store(data_folder())
    try:
        with showing_progress("Importing"):
            added = contents_of(import_progress(store, Path(file), check_attempt))
    finally:
        for notice in store.notices:
            complain(notice)
    tell_window_to_read(store.folder)
    if added:
        say(f"Added or updated {', '.join(added)}.")
    else:
        say("Nothing new: all of it is here already.")
