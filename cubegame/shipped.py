"""Where the game's own files are, in a checkout, an installed package or a standalone app."""

from pathlib import Path
from typing import Literal

Folder = Literal["locales", "models", "shaders"]

_PACKAGE = Path(__file__).resolve().parent


def asset_folder(name: Folder) -> Path:
    """The folder of catalogues, of meshes and weights, or of shaders."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
