"""Finds the meshes and shaders, in a checkout, an installed package or a standalone app."""

from pathlib import Path

from panda3d.core import Filename

from cubegame.errors import PlainError
from cubegame.shipped import Folder, asset_folder
from cubegame.wording import tr


def asset_file(folder: Folder, name: str) -> Path:
    if (path := asset_folder(folder) / name).is_file():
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
