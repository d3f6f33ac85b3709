"""Moves that hurt the units that they pass across."""

from functools import lru_cache
from math import dist

from spearhead import geometry
from spearhead.abilities.deeds import Deeds
from spearhead.agents.base import Suggestion
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.ability import HeldAbility
from spearhead.engine.decisions import ChooseMove
from spearhead.engine.declarations import parts_of
from spearhead.engine.grammar import listed
from spearhead.engine.state import Did

_DAMAGE = 2  # About what each such ability deals to a unit.
_MOST_TRIED = 3


@lru_cache(maxsize=256)
def _rewards_crossing(held: HeldAbility) -> bool:
    effect = getattr(held.ability, "effect_steps", ())
    return any(deeds.did is Did.PASSED_ACROSS for deeds in parts_of(effect, Deeds))


def cross_enemies(survey: Survey, decision: ChooseMove) -> Suggestion | None:
    """The best move straight over a near enemy, if the ability being used rewards that."""
    if decision.context is None or not _rewards_crossing(decision.context.held):
        return None
    shape, reach = decision.unit.shape, decision.limits.distance
    near = [enemy for enemy in survey.enemies if geometry.gap(shape, enemy.shape) < reach]
    near.sort(key=lambda enemy: geometry.gap(shape, enemy.shape))
    (x, y), best, to_beat = shape.centre, None, 0.0
    for u, v in (enemy.shape.centre for enemy in near[:_MOST_TRIED]):
        scale = reach / max(dist((x, y), (u, v)), 1.0)
        move = decision.toward(x + (u - x) * scale, y + (v - y) * scale) or ()
        crossed = [enemy for enemy in near if geometry.crossed(shape, move, enemy.shape)]
        if (value := sum(survey.harm(enemy, _DAMAGE) for enemy in crossed)) > to_beat:
            why = f"It should pass across {listed(enemy.name for enemy in crossed)}."
            best, to_beat = Suggestion(move, why), value
    return best
