"""The real game, which ends as soon as it has started. It takes the game's arguments.

It reports when its first frame was drawn, the modules that it had imported by then, and when it
was ready for input. Nothing is imported earlier than the command line itself does it.
"""

import json
import sys
import time
from types import ModuleType

from cubegame.cli import main, window

_report: dict[str, object] = {}
_load_app = window.load_app


def _load_timed_app() -> ModuleType:
    app = _load_app()

    class TimedApp(app.App):
        def _draw(self) -> bool:
            drew = super()._draw()
            if drew and not _report:
                _report.update(drawn=time.monotonic(), modules=list(sys.modules))
            return drew

        def _after_first_frame(self) -> None:
            super()._after_first_frame()
            _report["ready"] = time.monotonic()
            self.shell.quit()

    app.App = TimedApp
    return app


if __name__ == "__main__":
    window.load_app = _load_timed_app
    status = main()
    print(json.dumps(_report))
    sys.exit(status)
