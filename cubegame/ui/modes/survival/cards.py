"""Survival's cards on Home and under Records."""

from typing import NamedTuple

from cubegame.modes.survival import own_run, run_under_way, survival_record
from cubegame.rules.state import WINNING_TILE
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.mode_cards import (
    Sizes,
    draw_button_card,
    draw_home_figure,
    draw_home_frame,
    draw_record_figure,
    draw_record_frame,
)
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import number, tr, trn

_PIECES = (1024, 512, 512)


class _Summary(NamedTuple):
    best: int  # rounds
    under_way: tuple[int, int] | None  # a begun run's round, and its moves left


def prepare(shell: Shell) -> None:
    _summary_of(shell)


def draw_home_card(canvas: Canvas, rect: Rect, sizes: Sizes, shell: Shell) -> None:
    def play() -> None:
        shell.go.when_read(lambda: shell.go.task(own_run(shell.library)))

    summary = _summary_of(shell)
    words = f"{_run_line(summary)} {_best_line(summary)}".strip()
    draw_button_card(canvas, Control("survival", rect, "button", tr("Survival"), play, value=words))
    canvas.reuse(_draw_survival, rect, sizes, summary)


def draw_record_card(canvas: Canvas, rect: Rect, shell: Shell) -> None:
    record = survival_record(shell.library)
    runs = trn("Best of {count} run", "Best of {count} runs", record.runs)
    x, y = draw_record_frame(
        canvas, rect, tr("Survival"), runs if record.runs else tr("No runs yet")
    )
    with canvas.unread():
        draw_tile(canvas, Rect(x, y - 15, 30, 30), WINNING_TILE)
    caption = trn("round", "rounds", record.best)
    draw_record_figure(canvas, (x + 38, y), rect.right - 10, record.best, caption)


def _summary_of(shell: Shell) -> _Summary:
    run = run_under_way(shell.library)
    under_way = (len(run.rounds), run.moves_left) if run else None
    return _Summary(survival_record(shell.library).best, under_way)


def _draw_survival(canvas: Canvas, rect: Rect, sizes: Sizes, summary: _Summary) -> None:
    theme = canvas.theme
    line = _run_line(summary) or tr("Make 2048 before your moves run out.")
    area, foot = draw_home_frame(canvas, rect, sizes, tr("Survival"), line, bool(summary.under_way))
    side = round(min(area.height * 0.8, area.width / 5.5))
    for place, piece in enumerate(_PIECES):
        left = area.x + place * round(side * 1.15)
        draw_tile(canvas, Rect(left, round(area.centre[1] - side / 2), side, side), piece)
    prize = round(side * 1.22)
    at = ((area.x + 3.3 * side + area.right - prize) / 2, area.centre[1])
    canvas.text("→", at, sizes.text + 2, theme.soft_text, align="centre")
    place_of_prize = Rect(area.right - prize, round(area.centre[1] - prize / 2), prize, prize)
    draw_tile(canvas, place_of_prize, WINNING_TILE)
    if best := summary.best:
        caption = trn("round in your best run", "rounds in your best run", best)
        draw_home_figure(canvas, foot, sizes, number(best), caption)
    else:
        at = (foot.x, foot.centre[1])
        canvas.text(_best_line(summary), at, sizes.text, weight="semibold", fit=foot.width)


def _run_line(summary: _Summary) -> str:
    if summary.under_way is None:
        return ""
    round_number, moves_left = summary.under_way
    return trn(
        "Your run is in round {number}, with {count} move left.",
        "Your run is in round {number}, with {count} moves left.",
        moves_left,
        number=number(round_number),
    )


def _best_line(summary: _Summary) -> str:
    if not summary.best:
        return tr("How far can you get?")
    return trn("Your best is {count} round.", "Your best is {count} rounds.", summary.best)
