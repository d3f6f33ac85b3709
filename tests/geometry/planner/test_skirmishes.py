"""Plans in seeded, crowded scenes."""

import os
import runpy
import subprocess
import sys
from itertools import islice
from pathlib import Path

from spearhead.geometry import Beyond, Extent, Limits, NoFurther, Scene, Within, gaps, moved
from spearhead.geometry.planner import plan_contact, plan_press, plan_toward

ROOT = Path(__file__).parents[3]
BENCHMARK = runpy.run_path(str(ROOT / "benchmarks" / "charges.py"))


def charged(count):
    """Scenes in which the first group has just charged the second."""
    for scene, limits in islice(BENCHMARK["charges"](2), count):
        group, target, *_ = scene.groups
        move = plan_contact(scene, group, limits, target)
        if move is not None:
            yield Scene(scene.table, (moved(scene, group, move), *scene.groups[1:]))


def retreats():
    return [
        plan_toward(
            scene, scene.groups[0], Limits(6, 0.5, ends=(Beyond(scene.groups[1:4], 3),)), 15, 11
        )
        for scene in charged(15)
    ]


def test_the_planner_finds_the_charges_that_an_exhaustive_search_finds():
    found, missed, _ = BENCHMARK["compare"](100, 7)
    assert found >= 75
    assert found / (found + missed) >= 0.97


def test_a_charged_group_can_always_press_and_loses_nothing_by_it():
    for scene in charged(40):
        charger, group, *_ = scene.groups
        limits = Limits(3, 0.5, ends=(NoFurther(charger), Within((charger,), 3, Extent.ANY, True)))
        move = plan_press(scene, group, limits, charger)
        assert move is not None
        before, after = gaps(group, charger), gaps(moved(scene, group, move), charger)
        assert sum(each < 3 for each in after) >= sum(each < 3 for each in before)


def test_plain_python_makes_the_same_plans():
    plain = subprocess.run(
        [sys.executable, "-c", f"from {__name__} import retreats; print(retreats())"],
        env={**os.environ, "SPEARHEAD_PLAIN": "1"},
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert plain.stdout.strip() == str(retreats())
