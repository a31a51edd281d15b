"""Survival's cards on Home and under Records."""

from cubegame.game.contests.survival import Run
from cubegame.modes.survival import own_run, run_under_way, survival_record
from cubegame.rules.state import WINNING_TILE
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.modes.survival import ACCENT
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Heading, Text
from cubegame.wording import number, tr, trn

_PIECES = (1024, 512, 512)


def prepare(shell: Shell) -> None:
    survival_record(shell.library)
    run_under_way(shell.library)
    own_run(shell.library)


def home_card(shell: Shell) -> Node:
    def play() -> None:
        shell.go.when_read(lambda: shell.go.task(own_run(shell.library)))

    run, best = run_under_way(shell.library), survival_record(shell.library).best
    line = _run_line(run) if run else tr("Make 2048 before your moves run out.")
    foot = trn("Your best is {count} round.", "Your best is {count} rounds.", best)
    return Card(
        Column(
            Text(tr("Survival"), "title", "accent", lines=1),
            Text(line, "small", "plain" if run else "soft"),
            gap="none",
        ),
        Drawing(_draw_pieces, still=True, grow=1),
        Text(foot if best else tr("How far can you get?"), "strong", lines=1),
        id="survival",
        name=tr("Survival"),
        press=play,
        accent=ACCENT,
        gap="xs",
        grow=1,
    )


def record_card(shell: Shell) -> Node:
    record = survival_record(shell.library)
    return Card(
        Heading(tr("Survival"), "strong", "accent"),
        Row(
            Figure(tr("Most rounds"), number(record.best)),
            Figure(tr("Runs"), number(record.runs)),
            gap="xl",
        ),
        accent=ACCENT,
        grow=1,
    )


def _run_line(run: Run) -> str:
    return trn(
        "Your run is in round {number}, with {count} move left.",
        "Your run is in round {number}, with {count} moves left.",
        run.moves_left,
        number=number(len(run.rounds)),
    )


def _draw_pieces(canvas: Canvas, area: Rect) -> None:
    side, middle = round(min(area.height * 0.75, area.width / 5.5)), area.centre[1]
    for place, piece in enumerate(_PIECES):
        left = area.x + place * round(side * 1.15)
        draw_tile(canvas, Rect(left, round(middle - side / 2), side, side), piece)
    prize = round(side * 1.22)
    arrow = area.x + 3.9 * side, middle
    canvas.text("→", arrow, round(side * 0.45), canvas.theme.soft_text, align="centre")
    left = min(round(area.x + 4.5 * side), area.right - prize)
    draw_tile(canvas, Rect(left, round(middle - prize / 2), prize, prize), WINNING_TILE)
