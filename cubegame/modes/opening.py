"""Reading what a player has pasted, typed or picked, without holding the window up."""

import os
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from cubegame.files.codes import holds_code, holds_scrap_of_code
from cubegame.game.game_file import GameFile, read_game_file, read_game_text
from cubegame.storage.folders import export_folder, settings_path


def own_files() -> list[Path]:
    """Those in the folder that Share saves to, newest first."""
    found = []
    with suppress(OSError):
        for path in export_folder().iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".toml" and path.is_file() and path != settings_path():
                    found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]


def path_in(text: str) -> Path | None:
    """None if the text is a code or a game file's own. A bare name is in the player's folder."""
    name = text.strip().strip("\"'")  # Windows copies a path with quotes round it
    if "\n" in name or not name:
        return None
    if name.startswith("file://"):  # as a file manager copies it
        from urllib.request import url2pathname

        name = url2pathname(urlsplit(name).path)
    # The os.path functions do not raise for a text that could not be a file's name.
    path = export_folder() / os.path.expanduser(name)  # noqa: PTH111
    if os.path.exists(path):  # noqa: PTH110
        return path
    is_game = "=" in name or holds_code(name) or holds_scrap_of_code(name)
    return path if not is_game and (path.suffix or len(Path(name).parts) > 1) else None


class Reading:
    """`result` holds the game, or a GameFileError."""

    def __init__(self, source: str | Path) -> None:
        self.share = 0.0  # of the actions, played through so far
        self._cancelled = False
        reader = ThreadPoolExecutor(1, "open")
        self.result: Future[GameFile] = reader.submit(self._read, source)
        reader.shutdown(wait=False)

    def cancel(self) -> None:
        self._cancelled = True

    def _read(self, source: str | Path) -> GameFile:
        path = source if isinstance(source, Path) else path_in(source)
        if path:
            return read_game_file(path, self._note)
        return read_game_text(str(source), self._note)

    def _note(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share
