"""How long export and import take with ten years of play: `python -m benchmarks.transfer`.

Each figure is processor time, and its ratio to reading the whole store. It takes over a minute.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from cubegame.coach.simulation.players import PLAYERS
from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import DailyResult, EndlessResult
from cubegame.game.scorecard import new_id
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.rules.state import WINNING_TILE, starting_state
from cubegame.storage import rows
from cubegame.storage.store import Store
from cubegame.storage.transfer.porter import export_progress, import_progress
from cubegame.storage.transfer.progress import read_progress

DAYS, PUZZLES_A_DAY = 3650, 5
GAMES_OF_A_DAY = (("cube3", 750), ("cube2", 100), ("flat4", 100), ("cube3", 40))  # with moves


def _game(board: str, moves: int) -> KeptGame:
    game, dice = KeptGame(Timeline(starting_state(1, board=BOARDS[board])), "fresh"), Random(1)
    while game.state.moves < moves and not game.state.over:
        for action in PLAYERS["greedy"](game.state.without_seed(), WINNING_TILE, dice):
            game.play(action)
    return game


def _fill(db: Connection) -> None:
    games = [_game(*each) for each in GAMES_OF_A_DAY]
    print(f"{DAYS * len(games):,} games, {DAYS * sum(each.card.moves for each in games):,} moves")
    lines = [each.timeline.copy_as_played().take_changes() for each in games]
    for past in range(DAYS):
        for game, chunks in zip(games, lines, strict=True):
            card = replace(game.card, id=new_id())
            rows.write_chunks(db, card.id, chunks)
            rows.write_row(db, rows.GameRow(card, len(chunks), game.timeline.cursor, b"", 1, ""))
        day = (date(2026, 1, 1) + timedelta(past)).isoformat()
        rows.write_result(db, ("daily", day), DailyResult(card.id, "scramble", True, card.moves))
        for number in range(past * PUZZLES_A_DAY, (past + 1) * PUZZLES_A_DAY):
            rows.write_result(db, ("endless", f"{number:016x}"), EndlessResult(number, day, 4, 1))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        old, new = Store(Path(folder, "old")), Store(Path(folder, "new"))
        file, cut = Path(folder, "file"), Path(folder, "cut")

        def refuse() -> None:
            cut.write_bytes(file.read_bytes()[:-1])
            with suppress(PlainError):
                import_progress(new, cut)

        old.write(_fill)
        reading = _seconds(lambda: old.read(read_progress))
        steps: dict[str, Callable[[], object]] = {
            "Export": lambda: export_progress(old.folder, file),
            "Refusing a cut file": refuse,
            "First import": lambda: import_progress(new, file),
            "Second import": lambda: import_progress(new, file),
        }
        for name, step in steps.items():
            seconds = _seconds(step)
            print(f"{name:20} {seconds:5.2f} s, {seconds / reading:4.1f} × reading", flush=True)


if __name__ == "__main__":
    main()
