"""However a run of battles ends, it leaves no worker and shows no traceback."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from spearhead.analysis.workers import Workers
from tests.processes import ROOT, gone, hanging_in, until

posix = pytest.mark.skipif(sys.platform == "win32", reason="It sends signals")


@pytest.fixture
def stuck(tmp_path):
    """A `simulate` with both of its workers in mid-battle, and their ids."""
    command = [sys.executable, "-m", "spearhead", "simulate", "vigilant", "gnawfeast"]
    command += ["--jobs", "2", "--agents", "tests.processes:Hanging"]
    variables = os.environ | {"HANG_FOLDER": str(tmp_path), "SPEARHEAD_PLAIN": "1"}
    with subprocess.Popen(
        command, cwd=ROOT, env=variables, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process, hanging_in(tmp_path, 2)
        finally:
            process.kill()


@posix
def test_sigterm_ends_the_workers_first(stuck):
    process, workers = stuck
    process.send_signal(signal.SIGTERM)
    assert process.wait(60) == 143
    assert all(map(gone, workers))
    assert process.stderr.read() == ""


def test_the_workers_end_when_the_command_is_killed(stuck):
    process, workers = stuck
    process.kill()
    until(lambda: all(map(gone, workers)), 30)


@pytest.mark.parametrize("which", [0, 1])
def test_a_dead_worker_is_one_clear_message(stuck, which):
    process, workers = stuck
    psutil.Process(workers[which]).kill()
    message, *more = process.communicate(timeout=60)[1].splitlines()
    assert not more, "\n".join([message, *more])
    assert message.startswith("Error: A worker process has died")
    assert process.returncode == 1
    assert all(map(gone, workers))


@posix
def test_a_worker_is_deaf_to_ctrl_c_from_its_very_start():
    code = (
        "from signal import *; from spearhead.analysis.workers import Workers; pool = Workers(1);"
        "print(SIGINT in pool.result(pool.start(pthread_sigmask, (SIG_BLOCK, [])))); pool.close()"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True\n"


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 128)])
def test_windows_is_asked_for_no_more_workers_than_it_allows(platform, count, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    assert Workers(128).count == count
