"""Learn: the tutorial, the techniques, the practice of mistakes, How to play, and Autoplay."""

from collections.abc import Callable
from functools import partial

from cubegame.coach.technique_words import technique_gist, technique_name
from cubegame.coach.techniques import Technique
from cubegame.modes.courses import COURSES, is_finished
from cubegame.modes.mistakes import count_due
from cubegame.rules.board import CUBE
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.parts.frames.page import LEARN, Page
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.icons import Icon, IconName
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row, Space
from cubegame.ui.toolkit.scale import Style
from cubegame.ui.toolkit.texts import Heading, KeyCaps, Text
from cubegame.wording import tr, trn

_Styles = tuple[Style, Style | None]  # of a topic's name, and of its gist if that has room
_TOPIC_STYLES: tuple[_Styles, ...] = (("title", "body"), ("strong", "small"), ("strong", None))


class LearnPage(Page):
    section = LEARN

    def body(self) -> Node:
        shell, go = self.shell, self.shell.go
        cube = Drawing(draw_emblem, CUBE, still=True, grow=1)
        tutorial = self._course(
            "tutorial", cube, tr("Slide, twist and turn. It takes three minutes.")
        )
        techniques = FirstThatFits(*map(self._techniques, _TOPIC_STYLES), grow=2)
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

    def _techniques(self, styles: _Styles) -> Node:
        """The cube's, and then the lesson for flat boards."""
        go = self.shell.go
        topics = [
            (each.value, technique_name(each), technique_gist(each), partial(go.technique, each))
            for each in Technique
        ]
        corner = tr("In Classic, keep the highest tile in a corner.")
        topics.append(
            ("strategy", tr(COURSES["strategy"].title), corner, partial(go.course, "strategy"))
        )
        cards = [self._topic(id, name, gist, press, styles) for id, name, gist, press in topics]
        pairs = zip(cards[::2], cards[1::2], strict=True)
        rows = (Row(*pair, gap="s", align="stretch", grow=1) for pair in pairs)
        return Column(Heading(tr("Techniques"), tone="accent", lines=1), *rows, gap="s")

    def _topic(
        self, id: str, name: str, gist: str, press: Callable[[], object], styles: _Styles
    ) -> Node:
        name_style, gist_style = styles
        finished = Text(tr("Finished"), "small", "accent", lines=1)
        done = is_finished(id, self.shell.library)
        return Card(
            Row(Text(name, name_style, grow=1), finished if done else None, gap="s"),
            Text(gist, gist_style, "soft") if gist_style else None,
            id=id,
            name=name,
            press=press,
            pad="m",
            gap="none",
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
