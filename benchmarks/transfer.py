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
from cubegame.game.contests.scramble import scramble_for
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard, new_id
from cubegame.game.timeline import Timeline
from cubegame.modes.catalogue import check_attempt
from cubegame.modes.endless.rating import FULL, Rated
from cubegame.rules.board import BOARDS
from cubegame.rules.state import WINNING_TILE, State, starting_state
from cubegame.storage import rows
from cubegame.storage.database import read_progress
from cubegame.storage.progress import Progress
from cubegame.storage.store import Store
from cubegame.storage.transfer.exporting import export_progress
from cubegame.storage.transfer.importing import import_progress

DAYS, PUZZLES_A_DAY, SCRAMBLE_MOVES = 3650, 5, 40
GAMES_OF_A_DAY = (("cube3", 750), ("cube2", 100), ("flat4", 100))  # with moves


def _played(start: State, moves: int) -> Attempt:
    game, dice = KeptGame(Timeline(start), "fresh"), Random(1)
    while game.state.moves < moves and not game.state.over:
        for action in PLAYERS["greedy"](game.state.without_seed(), WINNING_TILE, dice):
            game.play(action)
    return game.as_attempt()


def _fill(db: Connection) -> None:
    games = [_played(starting_state(1, board=BOARDS[name]), n) for name, n in GAMES_OF_A_DAY]
    attempts = []
    for past in range(DAYS):
        attempts += [Attempt(replace(card, id=new_id()), recording) for card, recording in games]
        day = date(2026, 1, 1) + timedelta(past)
        card, recording = _played(scramble_for(day), SCRAMBLE_MOVES)
        card = replace(card, origin="daily", task=f"daily:{day}", ended=True)
        attempts.append(Attempt(card, recording))
        for number in range(past * PUZZLES_A_DAY, (past + 1) * PUZZLES_A_DAY):
            task, notes = f"endless:{number:016x}", Rated(number, str(day), 4, FULL)._asdict()
            attempts.append(Attempt(Scorecard(origin="puzzle", task=task, ended=True, notes=notes)))
    moves = [card.moves for card, _ in attempts if card.begun]
    print(f"{len(moves):,} games, {sum(moves):,} moves")
    rows.write(db, Progress({each.card.id: each for each in attempts}), Progress())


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
                import_progress(new, cut, check_attempt)

        old.write(_fill)
        reading = _seconds(lambda: old.read(read_progress))
        steps: dict[str, Callable[[], object]] = {
            "Export": lambda: export_progress(old.folder, file),
            "Refusing a cut file": refuse,
            "First import": lambda: import_progress(new, file, check_attempt),
            "Second import": lambda: import_progress(new, file, check_attempt),
        }
        for name, step in steps.items():
            seconds = _seconds(step)
            print(f"{name:20} {seconds:5.2f} s, {seconds / reading:4.1f} × reading", flush=True)


if __name__ == "__main__":
    main()
