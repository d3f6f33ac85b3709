import numpy as np
import pytest

from spearhead.agents.value import chances, network
from spearhead.analysis.training import calibration, fitting, self_play

pytest.importorskip("autograd")


def test_fitting_learns_a_lesson_that_the_same_seed_repeats(monkeypatch):
    monkeypatch.setattr(fitting, "_STEPS", 60)
    rng = np.random.default_rng(0)
    blank = network.untrained(rng)
    lesson, again = (self_play.lesson((4, blank)) for _ in range(2))
    assert np.array_equal(lesson.gains, again.gains)
    foretold = network.points_to_come(fitting.fit(blank, [lesson], 0.01, rng), *lesson[:2])
    assert np.std(foretold - lesson.gains) < 0.7 * np.std(lesson.gains)


def forecasts(scale, number):
    """Of last turns, in which the chance is truly a logistic curve of the margin."""
    rng = np.random.default_rng(0)
    for margin in rng.normal(0, 4, number):
        evidence = np.zeros((5 + len(chances.unfitted()["traits"]), 1), np.float32)
        evidence[0] = margin
        yield calibration.Forecast(evidence, 1, float(rng.logistic(margin, scale) > 0))


def test_the_fit_finds_how_much_a_margin_is_to_be_trusted():
    weights = calibration.fit(list(forecasts(scale=2, number=2000)))
    assert np.exp(weights["doubt"][0]) == pytest.approx(2, rel=0.15)


def test_accuracy_sets_what_was_said_beside_what_came_of_it():
    seen = [calibration.Forecast(None, 1, score) for score in (1, 1, 1, 0)]
    found = calibration.accuracy(np.full(4, 0.75), seen)
    assert found["brier_share"] == {"round 1": pytest.approx(0.75)}
    assert found["tenths"] == [
        {"forecasts": 4, "said": 0.25, "scored": 0.25},
        {"forecasts": 4, "said": 0.75, "scored": 0.75},
    ]
