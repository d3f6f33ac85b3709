"""Whatever a battlepack adds is in the state, so a battle can be saved or searched anywhere."""

import json
import random

import pytest

from spearhead import records
from spearhead.engine.ability import Origin
from spearhead.engine.decisions import Topic
from tests.battlepacks.scenes import FOUR_ARMIES, PLANS
from tests.battles import moments


def _is_worth_trying(decision):
    """The decisions that battlepacks bring, rather than those of the Core Rules."""
    if decision.context is None:
        return decision.topic in (Topic.TERRAIN, Topic.OPTION, Topic.SCORE)
    return decision.context.held.origin in (Origin.BATTLEPLAN, Origin.COMMAND)


def _outlook(game):
    state, decision = game.state, game.decision
    return decision.player, decision.prompt, state.battlefield, state.marks, state.sides


def resumes_everywhere(*armies, **more):
    tried = 0
    for game in moments(*armies, modules=["desolation"], **more):
        if game.decision and _is_worth_trying(game.decision):
            saved = json.loads(json.dumps(records.checkpoint(game)))
            loaded = records.restore(saved)
            sample = game.view(game.decision.player).sample(random.Random(tried))
            assert (_outlook(loaded.game), loaded.note) == (_outlook(game), None)
            assert _outlook(sample) == _outlook(game)
            tried += 1
    return tried


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_a_battle_resumes_at_each_decision_that_its_pack_brings(plan):
    assert resumes_everywhere(battlepack=plan.id, seed=5) > 10


def test_so_does_doubles():
    assert resumes_everywhere(*FOUR_ARMIES, battlepack="sand-and-bone", seed=5) > 10
