"""Cards beside the board: a hint, a lesson, a notice, a result. None blocks play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cubegame.modes.daily.medals import Medal
from cubegame.ui.parts.awards import INK, METALS, Award, WonMedal, draw_award, medal_name
from cubegame.ui.parts.playing.figures import in_pairs
from cubegame.ui.toolkit.buttons import Button, Card, button_row
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.scale import Style
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, KeyCaps, Text, Tone
from cubegame.wording import number, tr

AWARD_SIZE, NEW_BEST_HEIGHT = 48, 50
_CROSS = 22
_MOST_LINES = 14  # of a notice, which can hold a path of any length


class NewBest(NamedTuple):
    """A record that has just fallen, against the old figure."""

    new: int
    old: int
    name: str = ""  # of the record, where "New best" would not say which


class SideCard(NamedTuple):
    """What a card beside the board says and offers."""

    title: str
    text: str = ""
    tone: Tone = "plain"
    caps: tuple[str, ...] = ()  # keys that do what the title says
    award: Award | None = None  # before the title
    picture: Node | None = None  # under the title
    figures: tuple[Figure, ...] = ()
    new_best: NewBest | None = None
    aside: str = ""  # a screen reader does not speak it unasked
    buttons: tuple[Button, ...] = ()
    close: Callable[[], object] | None = None  # its cross, or Esc
    fleeting: bool = False  # it changes faster than a screen reader could speak it
    gives_way: bool = False  # where not all cards have room, even to those after it

    @property
    def in_words(self) -> str:
        medal = medal_name(self.award.medal) if isinstance(self.award, WonMedal) else ""
        parts = [self.title, "+".join(self.caps), medal]
        if best := self.new_best:
            record = Figure(best.name or tr("New best"), number(best.new))
            parts += [record.in_words, tr("was {old}", old=number(best.old))]
        return spoken([*parts, *(figure.in_words for figure in self.figures), self.text])

    def node(
        self, style: Style, award_drawing: Callable[[Canvas, Rect, Award], object] = draw_award
    ) -> Node:
        """`style` is that of its text."""
        figures = [figure.but(style="title", grow=1) for figure in self.figures]
        news = Column(
            self._heading(style, award_drawing),
            KeyCaps(self.caps) if len(self.caps) > 1 else None,
            self.picture,
            self.new_best and Drawing(draw_new_best, self.new_best, height=NEW_BEST_HEIGHT),
            FirstThatFits(Row(*figures), in_pairs(figures)) if figures else None,
            Text(self.text, style) if self.title and self.text else None,
            gap="s",
            words=self.in_words,
            kind="text" if self.fleeting else "news",
        )
        aside = Text(self.aside, "small", "soft") if self.aside else None
        buttons = _button_rows(self.buttons) if self.buttons else None
        return Card(Column(news, aside, gap="s"), buttons, tone=self.tone, gap="l")

    def _heading(self, style: Style, award_drawing: Callable[..., object]) -> Node:
        """Without a title, the text stands here."""
        words = Text(self.text, style, lines=_MOST_LINES, may_be_cut=True, grow=1)
        if self.title:
            words = Text(self.title, "title" if style == "body" else "strong", self.tone, grow=1)
        award = Drawing(award_drawing, self.award, width=AWARD_SIZE, height=AWARD_SIZE)
        caps = KeyCaps(self.caps) if len(self.caps) == 1 else None
        return Row(award if self.award else None, words, caps, self._cross(), gap="s")

    def _cross(self) -> Node | None:
        if self.close is None:
            return None
        cross = Button(("close", self.close), tr("Close"), self.close, icon="close", bare=True)
        return cross.but(quiet=True, shortcut=(Command.BACK,), width=_CROSS, height=_CROSS)


def result_buttons(
    again: Button, review: Callable[[], object], share: Callable[[], object]
) -> tuple[Button, ...]:
    """The three things that a result offers. Sharing comes first unless `again` is primary."""
    reviewing = Button("review", tr("Review"), review, icon="review")
    sharing = Button("share", tr("Share"), share, icon="share", primary=not again.primary)
    return (again, reviewing, sharing) if again.primary else (sharing, reviewing, again)


def _button_rows(buttons: Sequence[Button]) -> Node:
    """The last two share a row if they can."""
    if len(buttons) == 1:
        return buttons[0]
    *first, left, right = buttons
    without_icons = button_row(left.but(icon=None), right.but(icon=None))
    pair = FirstThatFits(button_row(left, right), without_icons, Column(left, right, gap="s"))
    return Column(*first, pair, gap="s")


def draw_new_best(canvas: Canvas, band: Rect, best: NewBest) -> None:
    """A gold band with the record's name, the new figure and the old one."""
    canvas.box(band, METALS[Medal.GOLD], 10)
    left, right, y, half = band.x + 12, band.right - 12, band.bottom - 17, band.width / 2 - 16
    name, old = best.name or tr("New best"), tr("was {old}", old=number(best.old))
    canvas.text(name, (left, band.y + 13), 13, INK, "semibold", fit=right - left)
    canvas.text(number(best.new), (left, y), 22, INK, "bold", fit=half)
    canvas.text(old, (right, y + 2), 15, INK, "regular", "right", half)
