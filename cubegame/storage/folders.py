"""Where the player's files live. Nothing here makes a folder."""

import os
from pathlib import Path

import platformdirs

_APP = "cubegame"


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(_APP, appauthor=False)


def settings_path() -> Path:
    folder = _chosen_home() or platformdirs.user_config_path(_APP, appauthor=False)
    return folder / "settings.toml"


def export_folder() -> Path:
    documents = platformdirs.user_documents_path()
    return _chosen_home() or (documents if documents.is_dir() else Path.home())


def _chosen_home() -> Path | None:
    home = os.environ.get("CUBEGAME_HOME")
    # Path.expanduser would raise for a folder that merely starts with a tilde.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
