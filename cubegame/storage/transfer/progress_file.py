"""The progress file (docs/development/storage.md), and a store's file read as one."""

import gzip
import io
import json
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from cubegame.files.text import Unreadable, cause_of
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.timeline import Recording
from cubegame.jobs import report_progress
from cubegame.storage import rows
from cubegame.storage.database import (
    APPLICATION,
    STORE_NAME,
    connection,
    read_progress,
    transaction,
    verify,
)
from cubegame.storage.faults import Damaged, Newer, StoreError
from cubegame.storage.migrations import from_old_values
from cubegame.storage.progress import Progress
from cubegame.storage.transfer.checks import NONSENSE, check, require
from cubegame.storage.transfer.portable import portable
from cubegame.wording import marked, tr

VERSION = 2
SUFFIX = ".cube2048"
MAX_MIB = 256  # of a file, and of what it unpacks to
_MAX_BYTES = MAX_MIB * 2**20
_LONGEST_LINE = 2**25  # bytes; it keeps the memory that parsing takes in bounds

_MARK = b"Cube 2048 progress, version "
_FIRST_LINE = re.compile(re.escape(_MARK) + rb"([1-9][0-9]{0,8})\n")
_SQLITE_MARK = b"SQLite format 3\0"
_HEAD_BYTES, _APPLICATION_AT = 100, 68
_BESIDE_A_STORE = ("-journal", "-wal")
_LETTERS = bytes((ord("a") + code) % 256 for code in range(256))
_CODES = bytes.maketrans(_LETTERS, bytes(range(256)))

_CUT = marked("The file is cut short or damaged. Copy all of it again.")
_NEWER = marked("The file comes from a newer version of Cube 2048. Update the game first.")
_FOREIGN = marked("This is neither a progress file nor the saved games of Cube 2048.")
HOLDS_NONSENSE = marked("The file has been altered: it holds something that no game could save.")


def is_progress_file(path: Path) -> bool:
    """Whether it begins like a progress file or a store."""
    with suppress(OSError, ValueError, Unreadable):
        head = _head_of(path)
        return head.startswith(_MARK) or _is_a_store(head)
    return False


def packed(progress: Progress) -> bytes:
    """Raises Unreadable if no import would take it."""
    lines = [json.dumps(line, separators=(",", ":")).encode() for line in _lines(progress)]
    body = b"\n".join(lines)
    _limit(len(body))
    return b"%b%d\n%b" % (_MARK, VERSION, gzip.compress(body, 6, mtime=0))


def read_file(path: Path, stores_too: bool = True) -> Progress:
    """The checked progress in a progress file or a store. Raises Unreadable."""
    try:
        head = _head_of(path)
        progress = _read_store(path) if stores_too and _is_a_store(head) else _unpack(path, head)
        progress = portable(progress)
        check(progress)
    except (Damaged, EOFError, zlib.error, gzip.BadGzipFile):
        raise Unreadable(tr(_CUT)) from None
    except Newer:
        raise Unreadable(tr(_NEWER)) from None
    except StoreError as error:
        raise Unreadable(error.cause) from None
    except FileNotFoundError:
        raise Unreadable(tr("There is no such file.")) from None
    except OSError as error:
        raise Unreadable(tr("The system says: {cause}.", cause=cause_of(error))) from None
    except NONSENSE:
        raise Unreadable(tr(HOLDS_NONSENSE)) from None
    return progress


def _head_of(path: Path) -> bytes:
    if path.is_dir():
        raise Unreadable(tr("This is a folder, not a file."))
    if not path.is_file():  # opening a pipe would wait for ever
        raise FileNotFoundError
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _is_a_store(head: bytes) -> bool:
    return head.startswith(_SQLITE_MARK) and head.startswith(APPLICATION, _APPLICATION_AT)


def _limit(size: int) -> None:
    if size > _MAX_BYTES:
        raise Unreadable(tr("It holds more than the limit of {limit} MiB.", limit=MAX_MIB))


def _read_store(path: Path) -> Progress:
    """Reads a copy, since SQLite writes to a file to finish what its journal or log holds."""
    path = path.resolve()
    beside = (path.with_name(path.name + ending) for ending in _BESIDE_A_STORE)
    parts = [path, *filter(Path.is_file, beside)]
    _limit(sum(part.stat().st_size for part in parts))
    with tempfile.TemporaryDirectory() as scratch:
        for part in parts:
            shutil.copyfile(part, Path(scratch, STORE_NAME + part.name.removeprefix(path.name)))
        with connection(copy := Path(scratch, STORE_NAME)) as db:
            # A view or a trigger could run for ever.
            kinds = db.execute("SELECT DISTINCT type FROM sqlite_master").fetchall()
            require(set(kinds) <= {("table",), ("index",)})
        with transaction(copy) as db:
            verify(db)
            return read_progress(db)


def _unpack(path: Path, head: bytes) -> Progress:
    if not head:
        raise Unreadable(tr("The file is empty."))
    if not (first_line := _FIRST_LINE.match(head)):
        is_cut = any(mark.startswith(head[: len(mark)]) for mark in (_MARK, _SQLITE_MARK))
        is_other_database = head.startswith(_SQLITE_MARK) and len(head) == _HEAD_BYTES
        raise Unreadable(tr(_CUT if is_cut and not is_other_database else _FOREIGN))
    if (version := int(first_line[1])) > VERSION:
        raise Newer
    _limit(path.stat().st_size)
    body = io.BytesIO()
    with path.open("rb") as file:
        file.seek(first_line.end())
        with gzip.open(file) as unpacking:
            while block := unpacking.read(2**20):
                report_progress()
                _limit(body.tell() + len(block))
                body.write(block)
    if not (size := body.tell()):
        raise EOFError
    body.seek(0)
    attempts: dict[str, Attempt] = {}
    entries: dict[str, Any] = {}
    facts: dict[str, Any] = {}
    while line := body.readline(_LONGEST_LINE):
        report_progress(body.tell() / size)
        fields = json.loads(line)
        if "game" in fields:
            attempts[fields["game"]["id"]] = _attempt_from(fields)
        elif "fact" in fields:
            facts[fields["fact"]] = fields["value"]
        else:
            entries[fields["result" if version == 1 else "entry"]] = fields["value"]
    if version == 1:
        return from_old_values(attempts, entries, facts)
    return Progress(attempts, dict(rows.entry_from(*pair) for pair in entries.items()), facts)


def _lines(progress: Progress) -> Iterator[dict[str, Any]]:
    for count, (card, recording) in enumerate(progress.attempts.values()):
        report_progress(count / len(progress.attempts))
        yield {
            "game": rows.card_fields(card),
            "start": recording.start and rows.checkpoint_values(recording.start),
            "line": recording.line.translate(_LETTERS).decode(),
            "cursor": recording.cursor,
            "detour": recording.detour.translate(_LETTERS).decode(),
        }
    for key, entry in progress.entries.items():
        yield {"entry": ":".join(key), "value": entry._asdict()}
    for name, value in progress.facts.items():
        yield {"fact": name, "value": value}


def _attempt_from(fields: dict[str, Any]) -> Attempt:
    card, start = rows.card_from(fields["game"]), fields.get("start")
    line, detour = (fields.get(name, "").encode().translate(_CODES) for name in ("line", "detour"))
    checkpoints = (rows.checkpoint_from(card.board, start),) if start else ()
    return Attempt(card, Recording(line, fields.get("cursor", 0), detour, checkpoints))
