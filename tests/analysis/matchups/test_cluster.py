"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from spearhead.cli.main import run

distributed = pytest.importorskip("distributed")

ROOT = Path(__file__).parents[3]
RUN = ["matchups", "vigilant", "gnawfeast", "bleak", "--games", "4", "--json"]
RUN += ["--agents", "tests.analysis.matchups.bots:Stalling"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def start(tmp_path):
    started = []

    def start(program, *arguments, **variables):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *arguments]
        environment = os.environ | {"PYTHONPATH": str(ROOT), **variables}
        started.append(subprocess.Popen(command, env=environment, cwd=tmp_path))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def wait_for(path, text=""):
    deadline = time.monotonic() + 180
    while not (path.exists() and text in path.read_text()):
        assert time.monotonic() < deadline, f"{path.name} never appeared"
        time.sleep(0.05)


def test_a_cluster_that_loses_a_worker_gives_the_local_results(start, tmp_path, capsys):
    contact, stalled = tmp_path / "scheduler.json", tmp_path / "stalled"
    start("scheduler", "--port", "0", "--scheduler-file", str(contact))
    wait_for(contact, "}")
    address = json.loads(contact.read_text())["address"]
    worker = ("worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", ".")
    doomed = start(*worker, STALL_FILE=str(stalled))
    start(*worker)
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=180)

    def kill_in_mid_battle():
        try:
            wait_for(stalled)
        finally:
            doomed.kill()

    with ThreadPoolExecutor(1) as background:
        killing = background.submit(kill_in_mid_battle)
        assert run([*RUN, "--cluster", address, "--out", str(tmp_path / "out")]) == 0
        killing.result()
    on_cluster = capsys.readouterr().out
    assert run([*RUN, "--jobs", "1"]) == 0
    assert capsys.readouterr().out == on_cluster
    assert len((tmp_path / "out" / "battles.jsonl").read_text().splitlines()) == 12


def test_an_address_that_is_not_one_is_refused(capsys):
    assert run([*RUN, "--cluster", "tcp://127.0.0.1:port"]) == 2
    assert "Cannot reach a Dask scheduler" in capsys.readouterr().err
