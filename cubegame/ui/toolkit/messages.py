"""Words that come and go. The screen on top decides where they stand."""

from math import inf

REMARK_SECONDS = 4.0
OBJECTION_SECONDS = 2.5
NOTICE_SECONDS = 20.0


class Messages:
    def __init__(self) -> None:
        self.remark = ""
        self.is_objection = False  # the remark says why the player's input did nothing
        self.remark_until = 0.0
        self.notices: list[str] = []  # shown one at a time, oldest first
        self._notice_until: float | None = None
        self._notice_shown_at = -inf
        self.listening = False  # a screen reader is running
        self.announcement = ""  # for it, about the player's last input
        self.unspoken = ""  # the remark, until it has been given that too

    def announce(self, words: str) -> None:
        """Only for a screen reader. It replaces what has not been spoken yet, which is stale."""
        self.announcement, self.unspoken = words, ""

    def say(self, remark: str, now: float, is_objection: bool = False) -> None:
        self.remark, self.is_objection = remark, is_objection
        self.unspoken = remark
        if is_objection:
            self.announcement = ""
        self.remark_until = now + (OBJECTION_SECONDS if is_objection else REMARK_SECONDS)

    def hush(self) -> None:
        self.remark = self.unspoken = ""

    def note_notice_shown(self, now: float) -> None:
        """A notice's time runs from when it is first drawn."""
        self._notice_until, self._notice_shown_at = self._notice_until or now + NOTICE_SECONDS, now

    def notice_ends(self, now: float) -> float:
        """Asked after each frame. A notice that is out of sight gets its whole time again."""
        if self._notice_shown_at != now:
            self._notice_until = None
        return self._notice_until or inf

    def dismiss_notice(self) -> None:
        del self.notices[:1]
        self._notice_until = None

    def expire(self, now: float) -> None:
        if now >= self.remark_until:
            self.hush()
        if self._notice_until is not None and now >= self._notice_until:
            self.dismiss_notice()
