"""Candidates for the order of fights."""

from spearhead.agents.base import Suggestion
from spearhead.agents.greedy import abilities, combat
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts.army_state import PICKED
from spearhead.agents.search.outcomes import with_noted
from spearhead.agents.search.weighing import Candidate
from spearhead.engine.decisions import ChooseAbility, Offer


def fighters(survey: Survey, decision: ChooseAbility) -> list[Candidate]:
    """Each unit in combat that could fight next. None, if the simulator cannot show one."""
    offers: list[Offer] = list(decision.options.values())
    found = []
    for offer in offers:
        unit = offer.unit
        if unit is None or not unit.warscroll.is_unit or not abilities.is_routine(offer):
            return []
        if unit.id in survey.engaged:
            suggestion = Suggestion(offer.key, f"{unit.name} gains the most by striking now.")
            picked = with_noted(survey.state, [unit], PICKED)
            found.append(Candidate(suggestion, (picked,), combat.urgency(survey, unit)))
    return found
