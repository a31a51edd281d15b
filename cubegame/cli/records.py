"""`cubegame records`"""

import json
from argparse import Namespace
from collections.abc import Iterator

from cubegame.cli.arguments import AddCommand, add_json
from cubegame.cli.console import say
from cubegame.game.rating import ratings
from cubegame.game.records import Records, records_in
from cubegame.game.results import DailyResult, EndlessResult, PuzzleResult, SurvivalResult
from cubegame.game.scorecard import CATEGORIES, Category
from cubegame.game.survival import record_of
from cubegame.storage.folders import data_folder
from cubegame.wording import clock, trn


def add(add_command: AddCommand) -> None:
    add_json(add_command("records", _run, "print your records"))


def _run(arguments: Namespace) -> None:
    from cubegame.storage.reading import read_record_sources

    cards, bests, results = read_record_sources(data_folder())
    every = {each: records_in(each, cards, bests.get(each, 0)) for each in CATEGORIES}
    boards = {category: records for category, records in every.items() if records.highest}
    named = [(name, result) for (_, name), result in sorted(results.items())]
    daily = {day: each for day, each in named if isinstance(each, DailyResult) and each.finished}
    puzzles = {name: each for name, each in named if isinstance(each, PuzzleResult)}
    rated = [each for _, each in named if isinstance(each, EndlessResult)]
    rating = ratings(rated)[-1] if rated else None
    survival = record_of(each for _, each in named if isinstance(each, SurvivalResult))
    if not arguments.json:
        lines = [*_lines(boards, daily, puzzles)]
        if rated:
            played = trn("{count} puzzle", "{count} puzzles", len(rated))
            lines.append(f"\nEndless puzzles\n  rating {rating} after {played}")
        if survival.runs:
            runs = trn("{count} run", "{count} runs", survival.runs)
            best = trn("{count} round", "{count} rounds", survival.best)
            lines.append(f"\nSurvival\n  {runs}, best {best}")
        say("\n".join(lines).strip() or "No records yet.")
        return
    days = {
        day: {name: getattr(result, name) for name in ("moves", "coach", "kind", "late")}
        for day, result in daily.items()
    }
    solved = {name: result._asdict() for name, result in puzzles.items()}
    rows = [_row(*each) for each in boards.items()]
    told = {"boards": rows, "daily": days, "puzzles": solved, "rating": rating}
    say(json.dumps(told | {"survival": survival._asdict()}))


def _row(category: Category, records: Records) -> dict[str, object]:
    own = {"board": category.board.name, "edge_merges": category.edge_merges}
    return own | records._asdict() | {"games": len(records.games)}


def _moves(moves: int) -> str:
    return trn("{count} move", "{count} moves", moves)


def _lines(
    boards: dict[Category, Records], daily: dict[str, DailyResult], puzzles: dict[str, PuzzleResult]
) -> Iterator[str]:
    for category, records in boards.items():
        # Plain ASCII, which any console can show.
        yield "\n" + category.title.replace(" · ", ", ").replace("×", "x")
        games = trn("{count} game", "{count} games", len(records.games))
        yield f"  {games}, best score {records.best}, highest tile {records.highest}"
        for tile, moves in records.fewest_moves.items():
            seconds = records.least_seconds.get(tile)
            least_time = "" if seconds is None else f", least time {clock(seconds)}"
            yield f"  {tile}: fewest moves {moves}{least_time}"
    if daily:
        yield "\nDaily"
    for day, result in daily.items():
        outcome = _moves(result.moves) if result.moves else "goal not reached"
        yield f"  {day}: {result.kind}, {outcome}{' (late)' * result.late}"
    if puzzles:
        yield "\nPuzzles"
    yield from (f"  {name}: {_moves(each.moves)}" for name, each in puzzles.items())
