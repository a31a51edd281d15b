"""`cubegame records`"""

import json
from argparse import Namespace

from cubegame.cli.arguments import AddCommand, add_json
from cubegame.cli.console import say
from cubegame.game.keeping.records import Records, earns_star, par_on, records_in
from cubegame.game.keeping.scorecard import CATEGORIES, Category
from cubegame.storage.folders import data_folder
from cubegame.wording import clock, trn


def add(add_command: AddCommand) -> None:
    add_json(add_command("records", _run, "print your records"))


def _run(arguments: Namespace) -> None:
    from cubegame.modes.catalogue import MODES
    from cubegame.storage.reading import read_model

    model = read_model(data_folder())
    cards = model.scorecards()
    every = {each: records_in(each, cards, model.best(each)) for each in CATEGORIES}
    boards = {category: records for category, records in every.items() if records.highest}
    reports = [mode.report(model) for mode in MODES]
    if arguments.json:
        fields = {name: value for report in reports for name, value in report.fields.items()}
        say(json.dumps({"boards": [_row(*each) for each in boards.items()], **fields}))
    else:
        parts = [*(_lines(*each) for each in boards.items()), *(each.lines for each in reports)]
        say("\n\n".join("\n".join(lines) for lines in parts if lines) or "No records yet.")


def _row(category: Category, records: Records) -> dict[str, object]:
    own = {"board": category.board.name, "edge_merges": category.edge_merges}
    pars = _pars(category, records)
    stars = [tile for tile, par in pars.items() if earns_star(records.fewest_moves[tile], par)]
    return own | records._asdict() | {"games": len(records.games), "par": pars, "stars": stars}


def _pars(category: Category, records: Records) -> dict[int, int]:
    return {tile: par for tile in records.fewest_moves if (par := par_on(category.board, tile))}


def _lines(category: Category, records: Records) -> list[str]:
    games = trn("{count} game", "{count} games", len(records.games))
    lines = [
        category.title.replace(" · ", ", ").replace("×", "x"),  # ASCII, which any console shows
        f"  {games}, best score {records.best}, highest tile {records.highest}",
    ]
    for tile, moves in records.fewest_moves.items():
        seconds = records.least_seconds.get(tile)
        least_time = "" if seconds is None else f", least time {clock(seconds)}"
        par = par_on(category.board, tile)
        mark = f", par {par}" if par else ""
        star = " (star)" if earns_star(moves, par) else ""
        lines.append(f"  {tile}: fewest moves {moves}{least_time}{mark}{star}")
    return lines
