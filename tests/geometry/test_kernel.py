import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from spearhead.geometry import (
    Beyond,
    Limits,
    gap,
    gaps,
    is_cohesive,
    judge_move,
    path_length,
    screened,
    sighted,
    wholly_within,
)
from spearhead.geometry.kernel import COMPILED
from tests.geometry.helpers import group, random_corner, scattered, scene, wall


def survey():
    """Every kind of measurement over some random scenes, to the last bit."""
    rng = random.Random(6)
    results = []
    for _ in range(60):
        corner = random_corner(rng)
        *bodies, end = scattered(rng, 9, [corner])
        one, other = group(*bodies[:3]), group(*bodies[3:6])
        table = scene(one, other, group(*bodies[6:]), obstacles=[wall(corner)])
        path, limits = (end[:3],), Limits(12, 9, avoid=(Beyond((other,), 1, True, True),))
        fault = judge_move(table, one, ((0, path),), limits)
        results += [gap(one, other), gaps(one, corner), is_cohesive(one, 3), fault and fault.kind]
        results += [sighted(table, one, other, 6), screened(one, other, [corner])]
        results += [wholly_within(one, [other, corner], 4)]
        results += [path_length(table.table, bodies[0], path, limits)]
    return repr(results)


def printed_by(code, plain):
    environment = {**os.environ, "SPEARHEAD_PLAIN": "1" if plain else ""}
    command, root = [sys.executable, "-c", code], Path(__file__).parents[2]
    return subprocess.check_output(command, cwd=root, env=environment, text=True).strip()


@pytest.mark.skipif(not COMPILED, reason="Numba is not in use")
def test_compiled_and_plain_kernels_agree_exactly():
    assert printed_by(f"from {__name__} import survey; print(survey())", plain=True) == survey()


def test_importing_geometry_loads_neither_numba_nor_numpy():
    code = "import sys, spearhead.geometry; print({'numba', 'numpy'} & set(sys.modules))"
    assert printed_by(code, plain=False) == "set()"
