"""The bar along the top, and the line along the bottom."""

from collections.abc import Sequence

from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.layout import Column, FirstThatFits, Node, Row, Space
from cubegame.ui.toolkit.scale import Scale
from cubegame.ui.toolkit.texts import Heading, Text

_MOST_LABELS = 3  # in a small window


def top_bar(scale: Scale, title: str, subtitle: Node | None, buttons: Sequence[Button]) -> Node:
    """Of many buttons in a small window, only the first label stays. The rest show their icons."""
    if not scale.roomy and len(buttons) > _MOST_LABELS:
        kept = next(each for each in buttons if not each.bare)
        buttons = [
            each.but(bare=True) if each.icon and each is not kept else each for each in buttons
        ]
    heading = Heading(title, "display", lines=1)
    return Row(heading, Space(width=0), subtitle, Space(), *buttons, gap="s")


def key_line(*parts: str) -> Node:
    """What several keys do, as one bottom line."""
    return Text("   ·   ".join(parts), "small", "soft", "centre", lines=2)


def remark_line(text: str) -> Node:
    smaller = Text(text, "small", align="centre", lines=2, may_be_cut=True)
    return FirstThatFits(Text(text, "strong", align="centre", lines=1), smaller)


def objection_line(text: str) -> Node:
    """A refusal, in a rim that draws the eye."""
    words = Row(Space(width=0), remark_line(text), Space(width=0), grow=1)
    return Column(Card(words, tone="warning", pad="none", grow=1), align="centre")
