"""The game with a virtual pad, which does what is appended to the file $PAD_ORDERS.

An order is a make to plug in, "unplug", "+name" to hold, "-name" to let go, or a name to tap.
"""

import os
import sys
import threading
import time
from pathlib import Path

from cubegame.cli import main

HOLD_SECONDS = 0.08


def obey(orders):
    while "cubegame.desktop.gamepad.sdl" not in sys.modules:
        time.sleep(0.05)
    from tests.virtual_pad import USB_IDS, VirtualPad, wait_for_sdl

    wait_for_sdl()
    done = 0
    while True:
        time.sleep(0.02)
        for order in orders.read_text().split()[done:]:
            if order in USB_IDS:
                pad = VirtualPad(order)
                time.sleep(0.6)  # the game looks for a first pad twice a second
            elif order == "unplug":
                pad.unplug()
            else:
                for down in {"+": [True], "-": [False]}.get(order[0], [True, False]):
                    pad.set(order.lstrip("+-"), down)
                    time.sleep(HOLD_SECONDS)
            done += 1
            print(done, flush=True)


def start_obeying():
    threading.Thread(target=obey, args=[Path(os.environ["PAD_ORDERS"])], daemon=True).start()


if __name__ == "__main__":
    start_obeying()
    sys.exit(main())
