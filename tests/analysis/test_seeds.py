from contextlib import suppress
from itertools import pairwise
from typing import ClassVar

import pytest

from spearhead.analysis.seeds import agent_seed
from spearhead.analysis.simulation import Fixture, play
from spearhead.analysis.training.calibration import Forecasts
from tests.table import SKAVEN, STORMCAST


class Nosy:
    given: ClassVar = []

    def __init__(self, seed):
        self.given.append(seed)

    def choose(self, view):
        raise KeyboardInterrupt


@pytest.mark.parametrize("playing", [play, Forecasts({})])
def test_a_bots_seed_is_too_short_to_hold_the_battles(playing):
    Nosy.given.clear()
    with suppress(KeyboardInterrupt):
        playing(Fixture((STORMCAST, SKAVEN), (f"{__name__}:Nosy",) * 2, seed=2**60))
    assert Nosy.given == [agent_seed(2**60, 0), agent_seed(2**60, 1)]
    assert max(Nosy.given) < 2**32


def test_no_sum_leads_from_one_seed_to_the_next():
    seeds = [agent_seed(s, p, step) for s in range(20) for p in range(4) for step in range(5)]
    assert len({b - a for a, b in pairwise(seeds)}) == len(seeds) - 1
