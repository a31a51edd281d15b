"""The real game, started through its command line, with a log of the frames that it draws."""

import json
import sys
import time

from cubegame import app, cli
from cubegame.ui.screens.boards.play import PlayScreen

_frames: list[tuple[float, float, bool, int]] = []  # as benchmarks.stage.Frame


class LoggedApp(app.App):
    _animating_since: float | None = None

    def frame(self, now: float | None = None) -> bool:
        # In an animation a frame starts where the last one ended, so no time goes uncounted.
        began = self._animating_since or time.monotonic()
        drew = super().frame(now)
        ended, shell = time.monotonic(), self.shell
        self._animating_since = ended if drew and shell.stale_at <= shell.now else None
        if drew:
            play = shell.screens[0]
            assert isinstance(play, PlayScreen)
            assert self._shown
            _frames.append(
                (began, ended, bool(self._shown[0].board.spin), play.session.state.moves)
            )
        return drew


if __name__ == "__main__":
    setattr(app, "App", LoggedApp)  # noqa: B010 (mypy refuses a plain assignment to a class)
    status = cli.main()
    print(json.dumps(_frames))
    sys.exit(status)
