"""Exporting a game from the window, where nobody types a file name."""

import time
from itertools import count
from pathlib import Path

from cubegame.game.game_file import FileInTheWay, write_game_file
from cubegame.game.kept_game import KeptGame
from cubegame.storage.folders import export_folder


def export_game(game: KeptGame) -> Path:
    """Writes it under a name that holds nothing else. Raises GameFileError."""
    stem = time.strftime("cube2048-%Y-%m-%d-%H%M", time.localtime(game.card.started))
    numbers = count(2)
    path = export_folder() / f"{stem}.toml"
    while True:
        try:
            write_game_file(path, game.timeline)
        except FileInTheWay:
            path = path.with_stem(f"{stem}-{next(numbers)}")
        else:
            return path
