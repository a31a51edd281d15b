"""The learned player: a value for any board, the odds that go with it, and their file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile
from zlib import error as DamagedStream

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.features import WEIGHT_COUNT, entries
from cubegame.coach.search.pocket.odds import Odds
from cubegame.coach.search.pocket.options import PocketBoards
from cubegame.errors import PlainError
from cubegame.shipped import asset_folder
from cubegame.wording import tr

FILE_NAME = "pocket.npz"
FORMAT = 1  # goes up with any change to the features or to the odds' inputs
PER_MOVE = 4  # values are whole quarters of a move, so that every machine adds them up alike


class ValueNetwork(NamedTuple):
    weights: NDArray[np.int16]
    odds: Odds

    def values(self, boards: PocketBoards) -> NDArray[np.int64]:
        """How long a game lasts from each board, which awaits a new tile on its front."""
        return np.asarray(self.weights.take(entries(boards)).sum(0, dtype=np.int64))

    def write(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, format=FORMAT, weights=self.weights, **self.odds._asdict())


def read_network(path: Path) -> ValueNetwork:
    name = f"{path.parent.name}/{path.name}"
    if not path.is_file():
        raise PlainError(
            tr("The game's file {file} is missing. Please install the game again.", file=name)
        )
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            if arrays["format"] == FORMAT and arrays["weights"].shape == (WEIGHT_COUNT,):
                return ValueNetwork(
                    arrays["weights"], Odds(*(arrays[part] for part in Odds._fields))
                )
    except (BadZipFile, DamagedStream, EOFError, KeyError, ValueError):
        pass
    raise PlainError(
        tr("The game's file {file} is damaged. Please install the game again.", file=name)
    )


@cache
def shipped_network() -> ValueNetwork:
    return read_network(asset_folder("models") / FILE_NAME)
