"""Pre-battle choices, which come before there is a position to play out."""

from spearhead.abilities.lasting import Lasting
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy.appraisal import appraise
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.ability import HeldAbility, Passive
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import Context
from spearhead.engine.decisions import ChooseOne
from spearhead.engine.state import State
from spearhead.geometry import Group

_USES = 3  # How often an ability without a once-per-battle limit is worth using.
_PER_ROW = 4


def pick_role(decision: ChooseOne) -> Suggestion | None:
    """In self-play, the first turn is worth about two victory points."""
    if "attacker" not in decision.options:
        return None
    return Suggestion("attacker", "The attacker chooses who takes the first turn.")


def pick_option(state: State, decision: ChooseOne) -> Suggestion:
    """The regiment ability or enhancement that would do most once the armies have met."""
    side = state.players[decision.player].side
    survey = Survey(_clash(state), side, [])
    best = max(decision.options.values(), key=lambda held: _worth(survey, decision.player, held))
    return Suggestion(best.key, f"{best.name} should do the most against this enemy.")


def _clash(real: State) -> State:
    """The armies face to face in a combat phase, the strongest together, and all a little hurt."""
    state = real.copy()
    state.round, state.phase, state.clock = 2, Phase.COMBAT, real.clock + 1
    for side in (0, 1):
        units = [unit for unit in state.units if unit.side == side]
        for place, unit in enumerate(sorted(units, key=lambda unit: -rating(unit).worth)):
            pitch, ahead = 2 * rating(unit).base + 0.1, 1 - 2 * side
            bodies = (
                model.at(
                    3 + 6 * place + n % _PER_ROW * pitch,
                    11 - ahead * (1 + n // _PER_ROW) * pitch,
                    0,
                )
                for n, model in enumerate(unit.roster)
            )
            state.stand(unit, Group(tuple(bodies)))
            unit.damage = unit.warscroll.health // 3
    return state


def _worth(survey: Survey, player: int, held: HeldAbility) -> float:
    ability = held.ability
    general = next((u for u in survey.friends if u.general and u.player == player), None)
    context = Context(survey.state, held, player, survey.side, general, {}, {})
    if isinstance(ability, Passive):
        return _USES * appraise(survey, (Lasting(Span.TURN, ability.rules),), context)
    once = ability.limit is not None and ability.limit.span is Span.BATTLE
    value = appraise(survey, ability.declare_steps + ability.effect_steps, context)
    return value if once else _USES * value
