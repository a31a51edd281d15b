"""The long game's pace in words, and as a table of milestones."""

from collections.abc import Iterable

from cubegame.game.keeping.pace import Split
from cubegame.ui.board.tiles import tile_label
from cubegame.ui.parts.playing.figures import tile_picture
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.layout import Column, Node, Row
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import tr, trn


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


def pace_card(splits: Iterable[Split]) -> Node:
    return Card(Text(tr("Your pace"), "label", "soft", lines=1), *map(_milestone_row, splits))


def _milestone_row(split: Split) -> Node:
    if split.moves is not None:
        moves = Text(trn("{count} move", "{count} moves", split.moves), "strong")
    else:
        moves = Text(tr("Not counted") if split.made else tr("Still to come"), "strong", "soft")
    comparison = Text(_comparison(split), "small", "accent" if (split.lead or 0) > 0 else "soft")
    words = Column(moves, comparison if comparison.text else None, gap="none", grow=1)
    whole = spoken([Figure(str(split.tile), moves.text).in_words, comparison.text])
    return Row(tile_picture(split.tile, split.made), words, words=whole)


def _comparison(split: Split) -> str:
    if split.lead is not None:
        return lead_in_words(split.lead)
    if split.best:
        return trn("Your best is {count} move.", "Your best is {count} moves.", split.best)
    return ""
