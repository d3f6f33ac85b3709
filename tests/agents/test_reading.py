"""The computer player can weigh every ability, with no exception hidden."""

from math import isfinite

import pytest

from spearhead.agents.greedy.appraisal import appraise
from spearhead.agents.greedy.survey import Survey
from spearhead.armies import army_ids
from spearhead.engine.ability import Ability
from spearhead.engine.context import Use
from spearhead.rules.availability import candidates
from tests.table import SKAVEN, Table

BATTLES = [(army, "fire-and-jade", "aqshy") for army in army_ids()]
BATTLES += [(SKAVEN, "sand-and-bone", "ossia"), (SKAVEN, "city-of-ash", "")]
BATTLES += [(army, "border-war", "") for army in army_ids(matched_play=True)]


@pytest.mark.parametrize(("army", "pack", "realm"), BATTLES)
def test_every_ability_can_be_appraised_before_it_is_used(army, pack, realm):
    table = Table(army, army, battlepack=pack, realm=realm)
    state = table.state
    for player in (0, 1):
        units = [u for u in state.units if u.player == player and u.warscroll.is_unit]
        table.place(units[0], 4, 9 + 4 * player)
        table.place(units[1], 14, 4 + 10 * player)
        table.destroyed(units[-1])
    plan, survey, ours = state.plan, Survey(state, 0, []), state.on_table(0)[0]
    cards = (card.held for card in (*plan.tactics, *plan.twist.values()))
    helds = [*state.players[0].army.abilities, *plan.abilities, *cards]
    worths = []
    for held in (held for held in helds if isinstance(held.ability, Ability)):
        picks = {"target": (state.on_table(1)[0].key,)}
        cause = Use(state, plan.abilities[0], 0, 0, ours, picks, {})
        steps = held.ability.declare_steps + held.ability.effect_steps
        for offer in candidates(state, 0, [held], cause if held.ability.reaction else None):
            worths.append(appraise(survey, steps, offer.context))
    assert len(worths) > 20
    assert all(map(isfinite, worths))
