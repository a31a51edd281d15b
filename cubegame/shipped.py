"""Where the game's own files are, in a checkout, an installed package or a standalone app."""

import sys
from pathlib import Path
from typing import Literal

Folder = Literal["locales", "models", "shaders"]

_PACKAGE = Path(__file__).resolve().parent


def shipped_folder(name: str, usual: Path) -> Path:
    """`usual`, unless the game is frozen: then its modules are inside the executable."""
    if not getattr(sys, "frozen", False):
        return usual
    beside = Path(sys.executable).resolve().parent
    return (beside.parent / "Resources" if sys.platform == "darwin" else beside) / name


def asset_folder(name: Folder) -> Path:
    """The folder of catalogues, of meshes and weights, or of shaders."""
    in_wheel = _PACKAGE / name
    return shipped_folder(name, in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name)
