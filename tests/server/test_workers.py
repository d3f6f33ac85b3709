import asyncio
import os
import subprocess
import sys
from functools import partial

import psutil
import pytest

from spearhead import Game, records
from spearhead.agents import hint, make_agent, suggest
from spearhead.engine.decisions import ChooseMove
from spearhead.errors import BadInputError
from spearhead.geometry.kernel import COMPILED
from spearhead.server import workers as module
from spearhead.server.workers import ComputerWorkers, ThinkingError
from tests.geometry.test_kernel import survey
from tests.processes import ROOT, die, gone, hang, hanging_in, until
from tests.table import SKAVEN, STORMCAST

GAME = Game(STORMCAST, SKAVEN, seed=1)
ASKED = records.checkpoint(GAME), GAME.decision.player


@pytest.fixture
def workers():
    workers = ComputerWorkers([])
    yield workers
    workers.close()


def test_a_failing_bot_is_one_error_that_tells_no_secret_and_costs_no_worker(workers):
    async def scene():
        worker = await workers.run(os.getpid)
        for bot in ("Raising", "Malformed", "Missing"):
            with pytest.raises(ThinkingError, match=r"^The computer failed with an error\.$"):
                await workers.choose(*ASKED, f"tests.processes:{bot}", 0)
        with pytest.raises(BadInputError, match="No army"):
            await workers.run(Game, "xyzzy", "xyzzy")
        GAME.copy().apply(await workers.choose(*ASKED, "greedy", 0))
        assert await workers.run(os.getpid) == worker

    asyncio.run(scene())


def has_numba():
    return "numba" in sys.modules


@pytest.mark.skipif(not COMPILED, reason="Numba is not in use")
def test_the_computer_plays_on_while_the_kernels_are_being_compiled(workers, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "compile_all", partial(hang, tmp_path))
    game, greedy = GAME.copy(), make_agent("greedy", 0)
    while not isinstance(game.decision, ChooseMove):
        game.apply(greedy.choose(game.view(game.decision.player)))
    player = game.decision.player

    async def scene():
        warming = asyncio.create_task(workers.warm_up())
        await asyncio.sleep(0)
        move = await workers.choose(records.checkpoint(game), player, "greedy", 0)
        assert move == game.decision.accept(greedy.choose(game.view(player)))
        assert not await workers.run(has_numba)
        assert not warming.done()
        warming.cancel()

    asyncio.run(scene())


def test_a_hung_bot_is_killed_and_the_next_is_served(workers, tmp_path, monkeypatch):
    monkeypatch.setenv("HANG_FOLDER", str(tmp_path))
    monkeypatch.setattr(module, "LONGEST_THOUGHT", 3)

    async def scene():
        with pytest.raises(ThinkingError, match="no answer after 3 seconds"):
            await workers.choose(*ASKED, "tests.processes:Hanging", 0)
        assert all(map(gone, hanging_in(tmp_path)))
        assert await workers.run(abs, -1) == 1

    asyncio.run(scene())


def test_a_worker_that_dies_at_work_is_told_of_and_one_that_dies_idle_is_replaced(workers):
    async def scene():
        with pytest.raises(ThinkingError, match="process stopped"):
            await workers.run(die)
        idle = await workers.run(os.getpid)
        psutil.Process(idle).kill()
        until(lambda: not any(worker.alive for worker in workers._idle))
        assert await workers.run(os.getpid) != idle

    asyncio.run(scene())


def test_cancelling_kills_the_worker(workers, tmp_path):
    async def scene():
        task = asyncio.create_task(workers.run(hang, tmp_path))
        (worker,) = await asyncio.to_thread(hanging_in, tmp_path)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert gone(worker)
        assert await workers.run(abs, -1) == 1

    asyncio.run(scene())


def test_suggestions_share_a_worker_and_other_work_has_only_a_few(monkeypatch):
    monkeypatch.setattr(module, "MOST_WORKERS", 2)
    few = ComputerWorkers([])

    async def scene():
        await asyncio.gather(*(few.suggest(*ASKED, quick=True) for _ in range(9)))
        assert len(few._idle) == 1
        assert len({*await asyncio.gather(*(few.run(os.getpid) for _ in range(9)))}) == 2

    try:
        asyncio.run(scene())
    finally:
        few.close()


def test_a_busy_worker_ends_when_the_server_is_killed(tmp_path):
    code = (
        "import asyncio, sys; from spearhead.server.workers import ComputerWorkers;"
        "from tests.processes import hang; asyncio.run(ComputerWorkers([]).run(hang, sys.argv[1]))"
    )
    command = [sys.executable, "-c", code, tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as server:
        try:
            (worker,) = hanging_in(tmp_path)
        finally:
            server.kill()
    until(lambda: gone(worker), 30)


@pytest.mark.skipif(not COMPILED, reason="Numba is not in use")
def test_workers_compile_for_themselves_if_the_one_that_was_compiling_dies(workers, monkeypatch):
    monkeypatch.setattr(module, "compile_all", partial(os._exit, 1))

    async def scene():
        with pytest.raises(ThinkingError):
            await workers.warm_up()
        await workers.run(survey)
        assert await workers.run(has_numba)

    asyncio.run(scene())


def test_a_hint_is_hards_unless_a_quick_one_is_asked_for(monkeypatch):
    async def adviser_of(_, adviser, *asked):
        return adviser

    async def scene(workers):
        monkeypatch.setattr(workers, "_think", adviser_of)
        return [await workers.suggest(*ASKED, quick=quick) for quick in (False, True)]

    assert asyncio.run(scene(ComputerWorkers([]))) == [hint, suggest]
    assert asyncio.run(scene(ComputerWorkers([], quick_hints=True))) == [suggest, suggest]
