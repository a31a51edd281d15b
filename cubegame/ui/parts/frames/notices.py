"""The oldest notice, as a card that any screen can find room for."""

from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Node, Row
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr

_MOST_LINES = 7


def notice_card(shell: Shell, closes_by_escape: bool = False) -> Node | None:
    """Its time runs while it is on the top screen."""
    messages = shell.messages
    if not messages.notices or shell.top.is_box:
        return None
    messages.note_notice_shown(shell.now)
    text = Text(messages.notices[0], kind="news", lines=_MOST_LINES, may_be_cut=True, grow=1)
    close = Button("close_notice", tr("Close"), messages.dismiss_notice, icon="close", bare=True)
    close = close.but(quiet=True, shortcut=(Command.BACK,) if closes_by_escape else ())
    return Card(Row(text, close, gap="s"), tone="warning", pad="m")
