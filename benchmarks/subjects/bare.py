"""The baseline: an empty ShowBase window on Panda3D's default loop.

Arguments: WIDTH HEIGHT, and `--once` to end after the first frame.
"""

import json
import sys
import time

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import load_prc_file_data


def main(width: str, height: str, once: str = "") -> None:
    load_prc_file_data("", f"win-size {width} {height}\nprint-pipe-types false")
    base = ShowBase()
    base.taskMgr.step()
    base.graphicsEngine.flip_frame()
    ends = [time.monotonic()]

    def note_frame(task: Task) -> int:
        ends.append(time.monotonic())
        return task.cont

    base.taskMgr.add(note_frame, "note frame", sort=100)
    try:
        if not once:
            base.run()
    finally:
        renderer = base.win.get_gsg().get_driver_renderer() if once else ""
        print(json.dumps({"ends": ends, "renderer": renderer}))


if __name__ == "__main__":
    main(*sys.argv[1:])
