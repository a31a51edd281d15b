"""A card that compares the chance which each of a few moves leaves."""

from collections.abc import Mapping

from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Column, Node, Row
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import tr


def chance_bars(goal: int, chances: Mapping[str, float]) -> Node:
    title = Text(tr("Chance of {goal}", goal=goal), "label", "soft")
    return Card(title, *(_bar(name, chance) for name, chance in chances.items()))


def _bar(name: str, chance: float) -> Node:
    percent = tr("{percent}%", percent=round(100 * chance))
    words = Row(Text(name, "small", grow=1), Text(percent, "strong", lines=1))
    return Column(words, ProgressBar(chance), gap="xs", words=Figure(name, percent).in_words)
