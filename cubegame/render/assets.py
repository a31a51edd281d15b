"""Finds the meshes and shaders, in a checkout or in an installed package."""

from pathlib import Path
from typing import Literal

from panda3d.core import Filename

from cubegame.errors import PlainError

Folder = Literal["models", "shaders"]

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOTS = (_PACKAGE, _PACKAGE.parent)  # a wheel holds the folders; a checkout has them alongside


def asset_file(folder: Folder, name: str) -> Path:
    for root in _ROOTS:
        if (path := root / folder / name).is_file():
            return path
    raise PlainError(f"The game's file {folder}/{name} is missing. Please install the game again.")


def asset_path(folder: Folder, name: str) -> Filename:
    """The same file, named as Panda3D's loaders want it on every system."""
    return Filename.from_os_specific(str(asset_file(folder, name)))
