"""The band under a puzzle whose edge rule is not the last one's."""

from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr

HEIGHT = 52
_TILE = 30


def draw_rule_banner(canvas: Canvas, rect: Rect, edge_merges: bool) -> None:
    """Two tiles on either side of an edge, what comes of them, and the same in words."""
    if edge_merges:
        title, text = tr("Edge merges are on here"), tr("Equal tiles merge over an edge too.")
    else:
        title, text = tr("Edge merges are off here"), tr("Tiles merge only on their own face.")
    with canvas.read_as(spoken([title, text]), "news"):
        _draw_band(canvas, rect, edge_merges, title, text)


def _draw_band(canvas: Canvas, rect: Rect, edge_merges: bool, title: str, text: str) -> None:
    theme, y = canvas.theme, rect.centre[1]
    picture, title_width = 150, min(canvas.text_width(title, 19, "bold"), rect.width * 0.4)
    text_width = min(canvas.text_width(text, 16, "regular"), rect.width - title_width - 220)
    band = Rect.around(rect.centre, round(picture + title_width + text_width + 64), rect.height)
    canvas.box(band, theme.accent, 14)
    well = Rect(round(band.x) + 6, band.y + 6, picture, band.height - 12)
    canvas.box(well, theme.well, 9)
    for offset in 22, 62:
        draw_tile(canvas, Rect.around((well.x + offset, y), _TILE, _TILE), 8)
    canvas.box(Rect.around((well.x + 42, y), 2, well.height - 4), theme.text, 1)
    canvas.text("→", (well.x + 95, y), 18, weight="bold", align="centre")
    x = well.x + 127
    if edge_merges:
        draw_tile(canvas, Rect.around((x, y), _TILE, _TILE), 16)
    else:
        for way in -9, 9:
            canvas.stroke(((x - 9, y - way), (x + 9, y + way)), theme.warning, 4)
    x = well.right + 18
    canvas.text(title, (x, y), 19, theme.on_accent, "bold", fit=title_width)
    canvas.text(text, (x + title_width + 16, y + 1), 16, theme.on_accent, fit=text_width)
