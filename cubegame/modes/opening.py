"""Finding the games in what a player has pasted, typed or picked."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from cubegame.files.codes import holds_code
from cubegame.files.values import shown_path
from cubegame.game.formats.game_file import GameFile, GameFileError, games_in_file, games_in_text
from cubegame.game.formats.text_kinds import TextKind, kind_of
from cubegame.jobs import Job, in_thread
from cubegame.storage.folders import export_folder, settings_path
from cubegame.storage.transfer.progress_file import is_progress_file
from cubegame.wording import tr

_LONGEST_PATH = 4096  # characters
# Windows copies a path with quotes round it, and chats and word processors add their own.
_ROUND_A_PATH = " \t\"'`<>“”„«»\u2018\u2019\u201a\u2039\u203a「」\u200b\u200e\u202a\u202c\ufeff"
_FILE_ADDRESS = "file:/"  # as a file manager copies it
_WEB_ADDRESS = re.compile(r"\s*https?://\S+\s*", re.IGNORECASE)


class HoldsProgress(GameFileError):
    """The file is for Import."""

    def __init__(self, path: Path) -> None:
        super().__init__(tr("This file holds a player’s progress. Import it under Progress."))
        self.path = path


def own_files() -> list[Path]:
    """The game files in the folder that Share saves to, newest first."""
    found = []
    with suppress(OSError):
        for path in export_folder().iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".toml" and path.is_file() and path != settings_path():
                    found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]


def start_reading(source: str | Path) -> Job[list[GameFile]]:
    return in_thread(games_from, source)


def games_from(source: str | Path) -> list[GameFile]:
    """One game, or one for each code or board of a text. Raises GameFileError."""
    if isinstance(source, Path):
        return _games_in(source)
    if _WEB_ADDRESS.fullmatch(source) and not holds_code(source):
        raise GameFileError(tr("This is a web address. Download the file, and then open it here."))
    path = _path_in(source)
    return _games_in(path) if path else games_in_text(source)


def _games_in(path: Path) -> list[GameFile]:
    if is_progress_file(path):
        raise HoldsProgress(path)
    return games_in_file(path)


def path_from(text: str) -> Path | None:
    """A path as it is typed or pasted. A bare name is in the player's folder. Raises PlainError."""
    name = _name_in(text)
    return export_folder() / name if name else None


def _name_in(text: str) -> str:
    name = text.strip().strip(_ROUND_A_PATH)
    if "\n" in name or len(name) > _LONGEST_PATH:
        return ""
    if name.lower().startswith(_FILE_ADDRESS):
        name = _path_of_address(name)
    with suppress(ValueError):  # no user can have that name, and reading the file says so
        name = os.path.expanduser(name)  # noqa: PTH111
    return name


def _path_in(text: str) -> Path | None:
    """The file that the text names, if it names one and is not a game itself."""
    if not (name := _name_in(text)):
        return None
    path = export_folder() / name
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises for some names)
        return path
    looks_like_path = path.suffix or len(Path(name).parts) > 1
    return path if looks_like_path and kind_of(name) is TextKind.OTHER else None


def _path_of_address(address: str) -> str:
    from urllib.request import url2pathname  # slow to load

    try:
        parts = urlsplit(address)
        return url2pathname(parts.path or parts.netloc)
    except (ValueError, OSError):
        problem = tr("{address} is not the address of a file.", address=shown_path(address))
        raise GameFileError(problem) from None
