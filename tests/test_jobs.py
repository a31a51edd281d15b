import threading

import pytest

from cubegame.errors import PlainError
from cubegame.jobs import Job, in_thread, report_progress
from cubegame.storage.crash_reports import LOG_NAME
from cubegame.ui.watched_jobs import WatchedJobs, why_failed
from tests.waiting import PATIENCE, wait_until


def ended(work):
    job = Job()
    job.run(work)
    return job


def fail_with(error):
    raise error


def test_a_job_gives_its_result():
    assert in_thread(pow, 2, 11).wait(PATIENCE) == 2048


def test_a_job_keeps_its_real_error():
    job = in_thread(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        job.wait(PATIENCE)
    assert job.done and not job.succeeded


def test_a_running_job_reports_progress_and_can_be_cancelled():
    stopped = threading.Event()

    def work():
        try:
            while not stopped.wait(0.001):
                report_progress(0.5)
        finally:
            stopped.set()

    job = in_thread(work)
    wait_until(lambda: job.progress == 0.5)
    job.cancel()
    assert job.done and job.cancelled and stopped.wait(PATIENCE)
    assert job.error is None


def test_a_screen_hears_once_of_each_job_but_not_of_those_that_ended_with_it():
    watched, heard, running = WatchedJobs(), [], Job()
    watched.add("open", "", done := ended(int), heard.append)
    watched.add("closing", "", running, heard.append)
    watched.add("closing", "", ended(int), heard.append)
    watched.cancel_those_of("closing")
    assert [watched.poll(), watched.poll()] == [True, False]
    assert heard == [done] and running.cancelled and not watched


def test_an_unexpected_error_is_logged_and_a_plain_one_is_told(home):
    watched = WatchedJobs()
    watched.add(None, "", plain := ended(lambda: fail_with(PlainError("No such file."))), None)
    watched.add(None, "", broken := ended(lambda: fail_with(KeyError("square 99"))), None)
    watched.poll()
    log = (home / LOG_NAME).read_text()
    assert "KeyError: 'square 99'" in log and "No such file." not in log
    assert why_failed(plain) == "No such file." and "error log" in why_failed(broken)
