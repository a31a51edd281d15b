"""The long game's pace in words, and as a table of milestones."""

from cubegame.game.keeping.pace import Split
from cubegame.ui.board.tiles import draw_tile, tile_label
from cubegame.ui.parts.playing.panel import draw_tile_to_come
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr, trn

_HEADING, _LEAST_ROW, _MOST_ROW, _MOST_ROWS = 40, 52, 84, 5


def lead_in_words(lead: int) -> str:
    if lead > 0:
        return trn("{count} move ahead of your best.", "{count} moves ahead of your best.", lead)
    if lead < 0:
        return trn("{count} move behind your best.", "{count} moves behind your best.", -lead)
    return tr("Level with your best.")


def pace_phrase(split: Split) -> str:
    """A milestone with its lead, or with its moves where there is no best to compare with."""
    lead, tile = split.lead, tile_label(split.tile)
    if lead is None:
        return "" if split.moves is None else made_in(split.tile, split.moves)
    if lead > 0:
        return trn(
            "{count} move ahead of your best at {tile}",
            "{count} moves ahead of your best at {tile}",
            lead,
            tile=tile,
        )
    if lead < 0:
        return trn(
            "{count} move behind your best at {tile}",
            "{count} moves behind your best at {tile}",
            -lead,
            tile=tile,
        )
    return tr("Level with your best at {tile}", tile=tile)


def made_in(tile: int, moves: int) -> str:
    return trn("{tile} in {count} move", "{tile} in {count} moves", moves, tile=tile_label(tile))


def rows_in(room: Rect) -> int:
    """How many milestones the table can hold there."""
    return int(min((room.height - _HEADING - 8) // _LEAST_ROW, _MOST_ROWS))


def table_in(room: Rect, rows: int) -> Rect:
    return room._replace(height=min(room.height, _HEADING + 8 + rows * _MOST_ROW))


def draw_table(canvas: Canvas, rect: Rect, splits: tuple[Split, ...]) -> None:
    theme, pitch = canvas.theme, (rect.height - _HEADING - 8) // len(splits)
    side, size = (52, 18) if pitch >= 72 and rect.width >= 340 else (40, 16)
    canvas.surface(rect, theme.panel, 14)
    canvas.text(
        tr("Your pace").upper(), (rect.x + 16, rect.y + 22), 12, theme.soft_text, "semibold"
    )
    left = rect.x + side + 30
    room = rect.right - left - 12
    for place, split in enumerate(splits):
        top = round(rect.y + _HEADING + place * pitch)
        y = top + pitch // 2
        canvas.box(Rect(rect.x + 16, top, rect.width - 32, 1), theme.button)
        draw = draw_tile if split.made else draw_tile_to_come
        draw(canvas, Rect(rect.x + 16, y - side / 2, side, side), split.tile)
        if split.moves is not None:
            first = trn("{count} move", "{count} moves", split.moves)
        else:
            first = tr("Not counted") if split.made else tr("Still to come")
        second = _comparison(split)
        ink = theme.soft_text if split.moves is None else theme.text
        canvas.text(first, (left, y - 10 * bool(second)), size, ink, "semibold", fit=room)
        if second:
            ink = theme.accent_line if (split.lead or 0) > 0 else theme.soft_text
            canvas.text(second, (left, y + 11), size - 2, ink, fit=room)


def _comparison(split: Split) -> str:
    if split.lead is not None:
        return lead_in_words(split.lead)
    if split.best:
        return trn("Your best is {count} move.", "Your best is {count} moves.", split.best)
    return ""
