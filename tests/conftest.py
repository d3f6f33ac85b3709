"""Settings for the whole suite."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from spearhead import armies
from spearhead.armies.loading import load_army
from spearhead.rosters.bsdata import home

EXAMPLE = Path(__file__).parents[1] / "docs" / "examples" / "marsh_wardens.py"

# The same examples on every run, and no failure because the machine is busy.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# As the command does. It counts only if NumPy has yet to be imported, as in the tests' workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# No test sees the data that its user has fetched, nor can it write there.
os.environ[home.SETTING] = str(Path(__file__) / "no-data")


@pytest.fixture
def data_home(tmp_path, monkeypatch):
    """Where this test's data is fetched to. Its stand-in server is reached with no proxy."""
    monkeypatch.setenv(home.SETTING, str(tmp_path / "bsdata"))
    monkeypatch.setenv("no_proxy", "*")
    return tmp_path / "bsdata"


@pytest.fixture(autouse=True, scope="module")
def forget_guest_armies():
    before = dict(armies._guests)
    yield
    armies._guests.clear()
    armies._guests.update(before)


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    """Loads the manual's example army, with each old passage changed to the new one after it."""
    monkeypatch.setattr(armies, "_guests", {})

    def load(*passages):
        source, file = EXAMPLE.read_text(), tmp_path / f"army{len(list(tmp_path.iterdir()))}.py"
        for old, new in zip(passages[::2], passages[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        file.write_text(source)
        return load_army(file)

    return load
