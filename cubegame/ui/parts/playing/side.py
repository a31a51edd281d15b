"""The narrow side of a screen with a board: figures on top, and news at its foot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cubegame.ui.parts.awards import Award
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Node
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.scale import Style
from cubegame.ui.toolkit.shapes import Rect


@dataclass
class SideColumn(Node):
    """In too little room the words get smaller, then the panel goes, and then card after card.

    A screen reader still gets every card.
    """

    head: Node | SideCard
    panel: Node | None
    notices: list[SideCard]
    cards: list[SideCard]
    draw_award: Callable[[Canvas, Rect, Award], object]  # of the head

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        for column, shown in self._choices():  # noqa: B007
            if column.height_at(canvas, rect.width) <= rect.height:
                break
        column.place(canvas, rect)
        for card in self.cards:
            if card not in shown:
                canvas.tell(Passage(card.in_words, "news", rect))

    def _choices(self) -> Iterator[tuple[Node, list[SideCard]]]:
        """Ways to fill it, with the cards that each shows."""
        cards = self.notices + self.cards
        for panel in self.panel, None:
            yield self._column("body", panel, cards), cards
            yield self._column("small", panel, cards), cards
        while len(cards) > 1:
            leaving = next((card for card in cards if card.gives_way), cards[-1])
            cards = [card for card in cards if card is not leaving]
            yield self._column("small", None, cards), cards
        if self.notices:
            yield Column(self.notices[0].node("small")), []

    def _column(self, style: Style, panel: Node | None, cards: list[SideCard]) -> Node:
        head = (
            self.head.node(style, self.draw_award) if isinstance(self.head, SideCard) else self.head
        )
        news = Column(*(card.node(style) for card in cards), pack="end", grow=1)
        return Column(head, panel, news if cards else None)
