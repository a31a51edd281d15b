"""The baseline: an empty ShowBase window on Panda3D's default loop.

Arguments: WIDTH HEIGHT, and `--once` to end after the first frame.
"""

import json
import sys
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data


def main(width: str, height: str, once: str = "") -> None:
    load_prc_file_data("", f"win-size {width} {height}\nprint-pipe-types false")
    base = ShowBase()
    base.taskMgr.step()
    base.graphicsEngine.flip_frame()
    drawn, driver = time.monotonic(), base.win.get_gsg()
    renderer = f"{driver.get_driver_renderer()}, OpenGL {driver.get_driver_version()}"
    print(json.dumps({"drawn": drawn, "renderer": renderer}), flush=True)
    if not once:
        base.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
