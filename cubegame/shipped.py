"""Where the meshes, shaders, font and puzzles are in a standalone app."""

import sys
from pathlib import Path


def shipped_folder(name: str, usual: Path) -> Path:
    """`usual`, unless the game is frozen: then its modules are inside the executable."""
    if not getattr(sys, "frozen", False):
        return usual
    beside = Path(sys.executable).resolve().parent
    return (beside.parent / "Resources" if sys.platform == "darwin" else beside) / name
