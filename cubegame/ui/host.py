"""What the screens need from the window around them."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from cubegame.coach.process import Coach
from cubegame.jobs import Job
from cubegame.languages import CanDraw
from cubegame.ui.toolkit.events import Copied
from cubegame.ui.toolkit.wrapping import TextWidth


class Host(NamedTuple):
    text_width: TextWidth
    key_cap: Callable[[str], str]
    play_sound: Callable[[str, int], None]  # a sound's name, and the tile that it is about or 0
    coach: Coach
    copy_text: Callable[[str], Job[Copied]]
    paste_text: Callable[[], Job[str | None]]  # None where there is no clipboard
    can_draw: CanDraw  # whether some font has each letter of a text
    today: Callable[[], date] = date.today
    on_mac: bool = False  # where some keys have other names and meanings
