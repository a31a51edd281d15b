"""Measures the game beside a bare Panda3D window. Exits with 1 if a target is missed."""

import os
import platform
import shutil
import sys
import time
from argparse import ArgumentParser

import psutil

from benchmarks import footprint, scale, speed
from benchmarks.report import HEADING
from benchmarks.stage import BARE, GAME, HEIGHT, WIDTH, private_stage
from tests.xserver import TOOLS

PARTS = {
    "frames": speed.frames,
    "latency": speed.latency,
    "launch": speed.launch,
    "memory": footprint.memory,
    "idle": footprint.idle,
    "store": scale.store,
    "screens": scale.screens,
    "seek": scale.seek,
    "files": scale.files,
}
_DISTURBING = 0.15  # of a core; software rendering uses all cores, so it feels any other work


def _seconds_used_by_others() -> float:
    machine, this = psutil.cpu_times(), psutil.Process()
    ours = sum(sum(each.cpu_times()[:4]) for each in (this, *this.children(recursive=True)))
    return float(machine.user + machine.nice + machine.system - ours)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}; choose from {', '.join(PARTS)}")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"the benchmarks need Linux with {', '.join(missing)}")

    missed = False
    with private_stage() as stage:
        # One launch of each fills the caches of files, bytecode and shaders.
        renderer = stage.run(*BARE, "--once")["renderer"]
        stage.run(*GAME, "--once")
        machine = f"{os.cpu_count()} cores"
        print(f"{WIDTH}×{HEIGHT}, {renderer}, {machine}, Python {platform.python_version()}")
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
