"""What the link to screen readers costs, while it waits on a bus and while a reader listens."""

import os
from collections.abc import Iterator
from unittest.mock import patch

from benchmarks.games import full_cube
from benchmarks.report import Figure
from benchmarks.stage import Stage
from tests.atspi import private_reader


def costs(stage: Stage) -> Iterator[Figure]:
    with (
        private_reader(stage.desktop) as reader,
        patch.dict(os.environ, DBUS_SESSION_BUS_ADDRESS=reader.address),
    ):
        for running, who, limits in (False, "no reader", (1.03, 1.25)), (True, "a reader", None):
            reader.ask("switch", running)
            report = stage.run(
                "-m", "benchmarks.subjects.listened_to", home=stage.home(full_cube())
            )
            assert report["heard"] == running
            frame_limit, idle_limit = limits or (None, None)
            alone, linked = report["frames"]
            yield Figure(f"A twisting frame, {who}", linked, alone, "ms", "no link", frame_limit)
            alone, linked = report["idle"]
            yield Figure(f"Processor when idle, {who}", linked, alone, "%", "no link", idle_limit)
