"""What the window is asked to open on."""

import dataclasses
import json
from typing import NamedTuple

from cubegame.game.formats.game_file import GameFile, read_game_text
from cubegame.game.formats.share_code import code_for
from cubegame.rules.board import BOARDS, Board


class Launch(NamedTuple):
    """The choices of the command line. With none, the window opens on the game last played."""

    board: Board | None = None
    seed: int | None = None
    opened: GameFile | None = None
    replay: bool = False  # watch `opened` instead of playing it


def packed_launch(launch: Launch) -> bytes:
    """The launch for another process. The game goes as a code, since its file may be a pipe."""
    board, seed, opened, replay = launch
    fields = {
        "board": board.name if board else None,
        "seed": seed,
        "code": code_for(opened) if opened else None,
        "warnings": opened.warnings if opened else (),
        "replay": replay,
    }
    return json.dumps(fields).encode()


def unpacked_launch(data: bytes) -> Launch:
    """The reverse of `packed_launch`. It plays the game through, so it is for a job."""
    fields = json.loads(data)
    board = BOARDS[fields["board"]] if fields["board"] else None
    opened = None
    if fields["code"]:
        game = read_game_text(fields["code"])
        opened = dataclasses.replace(game, warnings=tuple(fields["warnings"]))
    return Launch(board, fields["seed"], opened, fields["replay"])
