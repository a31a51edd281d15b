"""Saving a game file from the window, where nobody types a file name."""

import re
import time
from itertools import count
from pathlib import Path

from cubegame.game.formats.game_file import FileInTheWay, GameFile, write_game_file
from cubegame.storage.folders import export_folder


def export_game(file: GameFile, started: float | None = None) -> Path:
    """Writes the file under a free name, from its title or its start. Raises GameFileError."""
    title = "-".join(re.findall(r"\w+", file.title.lower()))[:40]
    stem = "cube2048-" + (title or time.strftime("%Y-%m-%d-%H%M", time.localtime(started)))
    numbers = count(2)
    path = export_folder() / f"{stem}.toml"
    while True:
        try:
            write_game_file(path, file)
        except FileInTheWay:
            path = path.with_stem(f"{stem}-{next(numbers)}")
        else:
            return path
