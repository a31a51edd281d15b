"""What Home's smaller cards show. Each function draws on a card's surface and registers nothing."""

from cubegame.rules.board import Board
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.mode_cards import Sizes
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect


def draw_board(
    canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str, board: Board
) -> None:
    draw_emblem(canvas, _draw_caption(canvas, rect, sizes, title, line), board)


def draw_learn(canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str) -> None:
    """A face on which two eights are about to meet."""
    theme, area = canvas.theme, _draw_caption(canvas, rect, sizes, title, line)
    pitch = min(area.width, area.height) // 3
    left, top = (round(middle - 1.5 * pitch) + 2 for middle in area.centre)
    cells = [
        Rect(left + n % 3 * pitch, top + n // 3 * pitch, pitch - 4, pitch - 4) for n in range(9)
    ]
    for cell in cells:
        canvas.box(cell, theme.map_square, round(pitch * 0.16))
    for cell in cells[3], cells[5]:
        draw_tile(canvas, cell, 8)
    canvas.text("←", cells[4].centre, round(pitch * 0.5), theme.accent_line, "bold", "centre")
    row = cells[3]._replace(width=3 * pitch - 4).inset(-3)
    canvas.box(row, theme.accent_line, round(pitch * 0.16) + 3, stroke=2)


def _draw_caption(canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str) -> Rect:
    """Draws a small card's title and line at its foot. Returns the room for its picture."""
    inner = rect.inset(sizes.between(12, 20))
    y = inner.bottom - 6
    canvas.text(line, (inner.x, y), sizes.text, canvas.theme.soft_text, fit=inner.width + 4)
    y -= sizes.between(21, 27)
    canvas.text(title, (inner.x, y), sizes.title - 2, weight="bold", fit=inner.width)
    return inner._replace(height=y - sizes.between(16, 22) - inner.y)
