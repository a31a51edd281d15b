"""Where the player's files live. Nothing here makes a folder."""

import os
import re
from pathlib import Path

import platformdirs

_APP = "cubegame"
# The store, its backups and kept copies, the draft of any of them, and their journals.
_STORE_FILE = re.compile(r"games\.(.*sqlite3|draft)(-journal|-wal|-shm)?[. ]*", re.IGNORECASE)


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(_APP, appauthor=False)


def settings_path() -> Path:
    folder = _chosen_home() or platformdirs.user_config_path(_APP, appauthor=False)
    return folder / "settings.toml"


def export_folder() -> Path:
    documents = platformdirs.user_documents_path()
    return _chosen_home() or (documents if documents.is_dir() else Path.home())


def usual_folders() -> list[Path]:
    """Where a file from another computer tends to land. A chosen home stands for them all."""
    if home := _chosen_home():
        return [home]
    return [export_folder(), platformdirs.user_downloads_path(), platformdirs.user_desktop_path()]


def is_store_file(path: Path) -> bool:
    """Whether the path names or links to a store, in any folder: each may be a CUBEGAME_HOME."""
    target = Path(os.path.realpath(path))
    linked = [
        each for each in data_folder().glob("games.*") if os.path.realpath(each) == str(target)
    ]
    return any(_STORE_FILE.fullmatch(each.name) for each in (path, target, *linked))


def _chosen_home() -> Path | None:
    home = os.environ.get("CUBEGAME_HOME")
    # Path.expanduser would raise for a folder that merely starts with a tilde.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
