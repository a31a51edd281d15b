"""Learn: the tutorial, Strategy, the practice of mistakes, How to play, and Autoplay."""

from collections.abc import Callable
from functools import partial

from cubegame.modes.courses import COURSES, is_finished
from cubegame.modes.mistakes import count_due
from cubegame.rules.board import CUBE
from cubegame.ui.board.emblem import draw_emblem, draw_lesson_emblem
from cubegame.ui.parts.frames.page import LEARN, Page
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.icons import Icon, IconName
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.texts import KeyCaps, Text
from cubegame.wording import tr, trn


class LearnPage(Page):
    section = LEARN

    def body(self) -> Node:
        shell, go = self.shell, self.shell.go
        cube = Drawing(draw_emblem, CUBE, still=True, grow=1)
        face = Drawing(draw_lesson_emblem, still=True, grow=1)
        courses = Row(
            self._course("tutorial", cube, tr("Slide, twist and turn. It takes three minutes.")),
            self._course("strategy", face, tr("Small tricks that save many moves.")),
            align="stretch",
            grow=1,
        )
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
            Column(title, Text(line, tone="soft", lines=1), gap="xs"),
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
