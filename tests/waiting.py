"""Waiting for what another thread or process does."""

import time

PATIENCE = 30  # seconds; only a failing test waits this long


def wait_until(condition, what="the condition"):
    """Returns the first true result of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result
