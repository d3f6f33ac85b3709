from collections import Counter

import pytest

from spearhead.analysis.arena import fixtures, interval, standings
from spearhead.analysis.simulation import Outcome


def test_each_battle_is_played_from_both_seats_and_every_army_gets_its_turn():
    planned = fixtures(("x", "y"), list("abcdef"), 6, 0, "fire-and-jade")
    for first, second in zip(planned[::2], planned[1::2], strict=True):
        assert (first.armies, first.seed) == (second.armies, second.seed)
        assert (first.agents, second.agents) == (("x", "y"), ("y", "x"))
    assert set(Counter(army for fixture in planned for army in fixture.armies).values()) == {4}


def test_one_army_plays_itself():
    assert fixtures(("x", "y"), ["a"], 1, 0, "fire-and-jade")[0].armies == ("a", "a")


def test_results_follow_the_agent_from_seat_to_seat():
    played = [(0, (9, 5)), (1, (4, 8)), (None, (7, 7)), (0, (6, 4))]
    results = standings(("x", "y"), [Outcome(*each, 0, 1.0, Counter()) for each in played])
    assert (results["wins"], results["draws"], results["score"]) == ([2, 1], 1, 0.625)
    assert results["mean_vp"] == [7, 5.5]


def test_a_clean_sweep_has_the_wilson_interval_of_its_pairs():
    assert interval([1.0] * 200) == pytest.approx((0.963, 1.0), abs=0.001)


def test_pairs_that_cancel_the_armies_out_narrow_the_interval():
    steady, wild = interval([1, 0, 1, 1] * 50), interval([0, 0, 1, 1, 1, 1, 1, 1] * 25)
    assert wild[0] < steady[0] < 0.75 < steady[1] < wild[1]
