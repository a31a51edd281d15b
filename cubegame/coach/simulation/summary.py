"""Summing up simulated games, as facts for a program and as text for a person."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import Any

from cubegame.coach.simulation.games import Result, Series
from cubegame.rules.board import BOARDS, CUBE

Summary = dict[str, Any]
_SPREAD = ("min", "lower_quartile", "median", "upper_quartile", "max")


def spread(values: Sequence[int]) -> dict[str, float] | None:
    if not values:
        return None
    low, _, high = quantiles(values, method="inclusive") if len(values) > 1 else [*values] * 3
    figures = min(values), low, median(values), high, max(values)
    return {
        name: int(figure) if figure == int(figure) else figure
        for name, figure in zip(_SPREAD, figures, strict=True)
    }


def summarise(series: Series, results: Sequence[Result]) -> Summary:
    moves = sum(result.moves for result in results)
    seconds = sum(result.seconds for result in results)
    return {
        "player": series.player,
        "goal": series.goal,
        "board": series.board.name,
        "edge_merges": series.edge_merges,
        "seed": results[0].seed,
        "games": len(results),
        "reached": sum(result.reached for result in results),
        "moves": spread([result.moves for result in results if result.reached]),
        "score": spread([result.score for result in results]),
        "highest": spread([result.highest for result in results]),
        "ms_per_move": round(1000 * seconds / max(moves, 1), 2),
        "results": [
            {name: value for name, value in result._asdict().items() if name != "seconds"}
            for result in results
        ],
    }


def summary_text(summary: Summary) -> str:
    first, games, goal = summary["seed"], summary["games"], summary["goal"]
    seeds = f"seed {first}" if games == 1 else f"seeds {first} to {first + games - 1}"
    board = BOARDS[summary["board"]]
    setting = [] if board is CUBE else [board.title]
    if not board.flat:
        setting.append(f"edge merges {'on' if summary['edge_merges'] else 'off'}")
    lines = [
        f"Player {summary['player']}, {', '.join(setting)}, {seeds}",
        f"Reached {goal} in {summary['reached']} of {games} game{'s' * (games != 1)}",
    ]
    for name, key in (f"Moves to {goal}", "moves"), ("Score", "score"), ("Highest tile", "highest"):
        if summary[key]:
            least, low, middle, high, most = (f"{figure:,}" for figure in summary[key].values())
            lines.append(
                f"{name}: median {middle}, middle half {low} to {high}, range {least} to {most}"
            )
    lines.append(f"Processor time: {summary['ms_per_move']:.1f} ms a move")
    return "\n".join(lines)
