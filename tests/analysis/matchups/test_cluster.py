"""Real Dask schedulers and workers, all on loopback."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from spearhead.cli.main import run
from tests.analysis.matchups.test_fingerprints import BOT, EXAMPLE, outcome
from tests.processes import until
from tests.test_docs import blocks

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
        folders = os.pathsep.join(map(str, (ROOT, ROOT / "src")))
        environment = os.environ | {"PYTHONPATH": folders, **variables}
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


@pytest.fixture
def recipe(tmp_path):
    """The manual's cluster, started as it is typed, but with one worker and on free ports."""
    if not shutil.which("openssl"):
        pytest.skip("The recipe needs OpenSSL")
    (text,) = (block for block in blocks("matchups.md", "sh") if "dask scheduler" in block)
    with socket.create_server(("127.0.0.1", 0)) as free:
        text = text.replace("8786", str(free.getsockname()[1]))
    text = re.sub("SCHEDULER|WORKER", "127.0.0.1", text).replace("--nworkers 8", "--nworkers 1")
    make_key, *servers, matchups = (shlex.split(line, comments=True) for line in text.splitlines())
    subprocess.run(make_key, cwd=tmp_path, check=True, capture_output=True)
    started = [psutil.Popen([sys.executable, "-m", *each], cwd=tmp_path) for each in servers]

    def processes():
        return [*started, *(child for each in started for child in each.children(recursive=True))]

    try:
        until(lambda: len(listening(started[:1])) == 2)
        yield matchups[2 : matchups.index("--out")], processes
    finally:
        for process in processes():
            process.kill()
        psutil.wait_procs(started)


def listening(processes):
    sockets = (each for process in processes for each in process.net_connections())
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def greet_without_the_key(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with context.wrap_socket(socket.create_connection(("127.0.0.1", port), 60)) as stranger:
        if not stranger.recv(1):  # Dask speaks first, to those whom it admits.
            raise ConnectionResetError


def test_the_manuals_cluster_is_closed_to_strangers_and_plays_no_stale_code(
    recipe, tmp_path, capsys
):
    cluster, processes = recipe
    bot, army = tmp_path / "mine.py", tmp_path / "army.py"
    bot.write_text(BOT.format("False"))
    army.write_text(EXAMPLE.read_text())
    line = "marsh gnawfeast --army army.py --games 1 --agents mine:Bot,random"
    assert outcome(tmp_path, line, *cluster)[0] == 0
    assert set(listening(processes())) == {"127.0.0.1"}
    with pytest.raises((ssl.SSLError, ConnectionError)):
        greet_without_the_key(int(cluster[1].rpartition(":")[2]))

    assert run([*RUN, *cluster[:2]]) == 2
    assert "needs --cluster-key" in capsys.readouterr().err

    army.write_text(EXAMPLE.read_text().replace('"Mire Seer"', '"Fen Seer"'))
    assert "Fen Seer" in json.dumps(outcome(tmp_path, line, *cluster)[1])

    bot.write_text(BOT.format("True"))
    code, _, err = outcome(tmp_path, line, *cluster)
    assert (code, "earlier version of the bot mine:Bot" in err) == (2, True)


def test_an_address_that_is_not_one_is_refused(capsys):
    assert run([*RUN, "--cluster", "tcp://127.0.0.1:port"]) == 2
    assert "Cannot reach a Dask scheduler" in capsys.readouterr().err
