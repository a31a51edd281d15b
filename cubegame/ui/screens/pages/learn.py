"""Learn: the tutorial, the techniques, the practice of mistakes, How to play, and Autoplay."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cubegame.coach.technique_words import technique_gist, technique_name
from cubegame.coach.techniques import Technique
from cubegame.modes.courses import COURSES, is_finished
from cubegame.modes.mistakes import count_due
from cubegame.rules.board import CUBE
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.sketch import CORNER_SKETCH, TECHNIQUE_SKETCHES, sketch_of
from cubegame.ui.parts.frames.page import LEARN, Page
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.icons import Icon, IconName
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row, Space
from cubegame.ui.toolkit.scale import Style
from cubegame.ui.toolkit.texts import Heading, KeyCaps, Text
from cubegame.wording import tr, trn


class _Topic(NamedTuple):
    id: str
    name: str
    gist: str
    sketch: str
    press: Callable[[], object]


class _Look(NamedTuple):
    """How much a topic's card shows."""

    name: Style
    gist: Style | None
    sketch_height: int


_LOOKS = _Look("title", "body", 78), _Look("strong", "small", 57), _Look("strong", None, 54)


class LearnPage(Page):
    section = LEARN

    def body(self) -> Node:
        shell, go = self.shell, self.shell.go
        cube = Drawing(draw_emblem, CUBE, still=True, grow=1)
        tutorial = self._course(
            "tutorial", cube, tr("Slide, twist and turn. It takes three minutes.")
        )
        techniques = FirstThatFits(*map(self._techniques, _LOOKS), grow=2)
        courses = Row(tutorial, techniques, align="stretch", grow=1)
        due = count_due(shell.library, shell.host.today())
        waiting = Text(trn("{count} to practise", "{count} to practise", due), "strong", "accent")
        others = Row(
            _entry(
                "practice",
                "review",
                tr("Your mistakes"),
                tr("The worst ones from your reviews come back until you solve them."),
                go.practice,
                waiting if due else None,
            ),
            _entry(
                "help",
                "learn",
                tr("How to play"),
                tr("The rules and the keys, on one page."),
                partial(go.help, shell.free_play.session.state),
                KeyCaps(shell.keymap.caps(Command.HELP)),
            ),
            _entry(
                "autoplay",
                "play",
                tr("Autoplay"),
                tr("Watch the coach play on from your game."),
                go.autoplay,
            ),
            align="stretch",
        )
        return Column(courses, others)

    def _topics(self) -> Iterator[_Topic]:
        """The cube's techniques, and then the lesson for flat boards."""
        go = self.shell.go
        for each in Technique:
            words = technique_name(each), technique_gist(each)
            yield _Topic(each.value, *words, TECHNIQUE_SKETCHES[each], partial(go.technique, each))
        words = tr(COURSES["strategy"].title), tr("In Classic, keep the highest tile in a corner.")
        yield _Topic("strategy", *words, CORNER_SKETCH, partial(go.course, "strategy"))

    def _techniques(self, look: _Look) -> Node:
        cards = [self._topic_card(topic, look) for topic in self._topics()]
        pairs = zip(cards[::2], cards[1::2], strict=True)
        rows = (Row(*pair, gap="s", align="stretch", grow=1) for pair in pairs)
        return Column(Heading(tr("Techniques"), tone="accent", lines=1), *rows, gap="s")

    def _topic_card(self, topic: _Topic, look: _Look) -> Node:
        finished = Text(tr("Finished"), "small", "accent", lines=1)
        words = Column(
            Text(topic.name, look.name),
            Text(topic.gist, look.gist, "soft") if look.gist else None,
            finished if is_finished(topic.id, self.shell.library) else None,
            gap="none",
            grow=1,
        )
        return Card(
            Row(sketch_of(topic.sketch, look.sketch_height), words),
            id=topic.id,
            name=topic.name,
            press=topic.press,
            pad="s",
            pack="centre",
            grow=1,
        )

    def _course(self, name: str, picture: Node, line: str) -> Node:
        course, finished = COURSES[name], is_finished(name, self.shell.library)
        length = trn("{count} lesson", "{count} lessons", len(course.lessons))
        title = Row(
            Text(tr(course.title), "display", lines=1),
            Space(),
            Icon("check", "accent") if finished else None,
            Text(tr("Finished") if finished else length, "strong", "accent", lines=1),
            gap="s",
        )
        return Card(
            picture,
            Column(title, Text(line, tone="soft"), gap="xs"),
            id=name,
            name=tr(course.title),
            press=partial(self.shell.go.course, name),
            accent="pink",
            gap="l",
            grow=1,
        )


def _entry(
    id: str,
    icon: IconName,
    title: str,
    line: str,
    press: Callable[[], object],
    status: Node | None = None,
) -> Node:
    head = Row(Icon(icon, "accent"), Text(title, "title", lines=1), gap="s")
    return Card(head, Text(line, tone="soft"), status, id=id, name=title, press=press, grow=1)
