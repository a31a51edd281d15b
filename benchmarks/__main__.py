"""Measures the game beside a bare Panda3D window. Exits with 1 if a target is missed."""

import os
import platform
import re
import shutil
import sys
import time
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks import footprint, scale, screen_reader, speed
from benchmarks.games import real_game
from benchmarks.report import HEADING
from benchmarks.stage import BARE, HEIGHT, WIDTH, private_stage
from tests.xserver import TOOLS

MAIN_PARTS = {
    "launch": speed.launch,
    "twist": speed.twist,
    "idle": footprint.idle,
    "memory": footprint.memory,
    "screens": scale.screens,
}
PARTS = MAIN_PARTS | {
    "frames": speed.frames,
    "latency": speed.latency,
    "store": scale.store,
    "seek": scale.seek,
    "files": scale.files,
    "reader": screen_reader.costs,
}
_DISTURBING = 0.15  # of a core; software rendering uses all cores, so it feels any other work


def _seconds_used_by_others() -> float:
    machine, this = psutil.cpu_times(), psutil.Process()
    ours = sum(sum(each.cpu_times()[:4]) for each in (this, *this.children(recursive=True)))
    return float(machine.user + machine.nice + machine.system - ours)


def _processor() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    choices = f"{', '.join(PARTS)}; default: the first five"
    parser.add_argument("parts", nargs="*", metavar="PART", help=choices)
    parser.add_argument("--all", action="store_true", help="run every part")
    arguments = parser.parse_args()
    parts = arguments.parts or list(PARTS if arguments.all else MAIN_PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}; choose from {', '.join(PARTS)}")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"the benchmarks need Linux with {', '.join(missing)}")

    missed = False
    with private_stage() as stage:
        # One launch of each fills the caches of files, bytecode and shaders.
        renderer = stage.run(*BARE, "--once")["renderer"]
        stage.launch(stage.home(real_game(400)))
        print(f"{os.cpu_count()} cores of {_processor()}; {WIDTH}×{HEIGHT}; {renderer}")
        print(f"Panda3D {version('panda3d')}, Python {platform.python_version()}\n")
        print(HEADING, flush=True)
        for part in parts:
            began, others = time.monotonic(), _seconds_used_by_others()
            for figure in PARTS[part](stage):
                print(figure, flush=True)
                missed |= figure.missed
            share = (_seconds_used_by_others() - others) / (time.monotonic() - began)
            if share > _DISTURBING:
                print(f"  Disturbed: other programs used {share:.0%} of a core during '{part}'.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
