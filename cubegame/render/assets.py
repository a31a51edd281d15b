"""Finds the meshes and shaders, in a checkout, an installed package or a standalone app."""

from pathlib import Path
from typing import Literal

from panda3d.core import Filename

from cubegame.errors import PlainError
from cubegame.shipped import shipped_folder
from cubegame.wording import tr

Folder = Literal["models", "shaders"]

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOTS = (_PACKAGE, _PACKAGE.parent)  # a wheel holds the folders; a checkout has them alongside


def asset_file(folder: Folder, name: str) -> Path:
    for root in _ROOTS:
        if (path := shipped_folder(folder, root / folder) / name).is_file():
            return path
    raise PlainError(
        tr(
            "The game's file {file} is missing. Please install the game again.",
            file=f"{folder}/{name}",
        )
    )


def asset_path(folder: Folder, name: str) -> Filename:
    """An asset's file, named as Panda3D's loaders want it on every system."""
    return Filename.from_os_specific(str(asset_file(folder, name)))
