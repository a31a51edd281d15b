"""What the player was last told about the graphics driver, so that no later start says it again."""

from contextlib import suppress
from pathlib import Path

_NAME = "graphics-trouble.txt"


def note_graphics_trouble(folder: Path, trouble: str) -> bool:
    """Keeps the description of a trouble. True if it differs from the one kept before."""
    path, written = folder / _NAME, trouble.encode(errors="replace")
    with suppress(OSError):
        if path.read_bytes() == written:
            return False
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(written)
    return True
