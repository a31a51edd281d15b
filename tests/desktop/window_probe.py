"""Opens a Window and prints what it reports, one line each. F1 prints key caps."""

import sys

from cubegame.desktop import window as window_module
from cubegame.desktop.placement import WindowPlace
from cubegame.desktop.window import Window
from cubegame.render.overlay.view import OverlayView
from cubegame.ui.toolkit.events import KeyPress
from cubegame.ui.toolkit.shapes import Box, Rect, rgb


def main():
    if "no-polling" in sys.argv:
        window_module._POLL = window_module._POLL_RARELY = 3600
    window = Window(WindowPlace((800, 600)), fullscreen="fullscreen" in sys.argv)
    view = OverlayView(window.output, 0)
    while not window.closed:
        for event in window.events():
            print(ascii(event), flush=True)
            if event == KeyPress("f1", "f1"):
                print(ascii(("caps", *map(window.key_cap, ("w", "2")))), flush=True)
            if event == KeyPress("f11", "f11"):
                window.set_fullscreen(not window.fullscreen)
        if window.needs_repaint and not window.minimised:
            facts = "painted", window.pixel_size, window.place.size
            ground = Box(Rect(0, 0, *window.size), rgb("0000FF"))
            view.draw(
                [ground, Box(Rect(20, 20, 100, 100), rgb("FFFFFF"), 10)], window.size, window.scale
            )
            window.present()
            print(facts, flush=True)
        window.wait(3600)  # so every test also checks that waiting ends when it should
    window.close()


if __name__ == "__main__":
    main()
