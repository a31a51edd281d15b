"""Reads the game file that its argument names, and tells the time and peak memory that took."""

import json
import sys
import time
from pathlib import Path

from cubegame.game.formats.game_file import read_game_file


def _bytes(field: str) -> int:
    # Not getrusage(), whose peak includes that of the parent process.
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024


if __name__ == "__main__":
    resident, began = _bytes("VmRSS"), time.process_time()
    actions = read_game_file(sys.argv[1]).timeline.cursor
    seconds, peak = time.process_time() - began, _bytes("VmHWM") - resident
    print(json.dumps({"actions": actions, "seconds": seconds, "bytes": peak}))
