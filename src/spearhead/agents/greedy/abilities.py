"""Which ability to use next, if any."""

from spearhead import geometry
from spearhead.abilities import Ability
from spearhead.abilities.lasting import Lasting
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.futility import is_futile
from spearhead.agents.estimates.ratings import rating
from spearhead.agents.greedy import combat, deployment, modules, moves
from spearhead.agents.greedy.appraisal import appraise, use_worth
from spearhead.agents.greedy.cards import keeping_worth
from spearhead.agents.greedy.orders import for_moving
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import keywords as kw
from spearhead.engine.ability import Origin
from spearhead.engine.clock import Phase, Span
from spearhead.engine.decisions import PASS, ChooseAbility, MoveKind, Offer
from spearhead.engine.unit import Unit
from spearhead.rosters.imported import is_manual
from spearhead.rules.advanced.origins import from_each_origin
from spearhead.rules.availability import is_compulsory
from spearhead.rulesets.optional.desolation import PURCHASES

MOVES = {"Normal Move": MoveKind.NORMAL, kw.RUN: MoveKind.RUN, kw.RETREAT: MoveKind.RETREAT}
NOTHING = Suggestion(PASS, "Nothing that is on offer is worth using now.")

_ROUTINE = (*MOVES, kw.SHOOT, kw.CHARGE, kw.FIGHT, "Deploy Unit")
_LEAST_GAIN = 0.002
_LEAST_FOR_A_CARD = 0.1  # Even a card that cannot be scored is not played on a faint hope.
_ALL_BUT_SCORED = 0.8  # The command of such a card is not even weighed, unless in a reaction.
_SAVED_FOR_LATER = 0.035  # What a once-per-battle ability must gain, for each turn still to come.


def is_routine(offer: Offer) -> bool:
    """Whether it is one of the abilities that every unit has."""
    return offer.held.origin is Origin.UNIVERSAL and offer.held.name in _ROUTINE


def choose_ability(survey: Survey, decision: ChooseAbility) -> Suggestion:
    """Special abilities come first, as most of them prepare for the routine ones."""
    offers: list[Offer] = list(decision.options.values())
    routine = [offer for offer in offers if is_routine(offer)]
    special = [offer for offer in offers if not is_routine(offer)]
    found = best_special(survey, special) or best_routine(survey, routine)
    if found is not None:
        return found
    if decision.optional:
        return NOTHING
    compulsory = [offer for offer in offers if is_compulsory(offer)] or offers
    offer = max(compulsory, key=lambda offer: 0.0 if is_routine(offer) else gain(survey, offer))
    return Suggestion(offer.key, f"{offer.held.name} must be used.")


def effect_worth(survey: Survey, offer: Offer) -> float:
    ability = offer.held.declared
    steps = ability.declare_steps + ability.effect_steps
    return max(appraise(survey, steps, context) for context in from_each_origin(offer.context))


def gain(survey: Survey, offer: Offer) -> float:
    """What using the ability is worth, less what it costs to use it up."""
    held, ability = offer.held, offer.held.declared
    if is_manual(ability):
        return 0.0
    if held in PURCHASES:
        return modules.purchase_worth(survey, offer)
    card = None if held.card is None else survey.state.plan.tactic[held.card]
    if card and not ability.reaction and keeping_worth(survey, card) >= _ALL_BUT_SCORED:
        return 0.0
    value = effect_worth(survey, offer)
    if value <= _LEAST_GAIN:
        return value
    if offer.unit and survey.state.plan.has_pieces and {kw.CORE, kw.FIGHT} <= {*ability.keywords}:
        return value - use_worth(survey, offer.unit, kw.FIGHT)  # It takes the place of its fight.
    if card is not None:
        return value - max(_LEAST_FOR_A_CARD, keeping_worth(survey, card))
    if ability.limit and ability.limit.span is Span.BATTLE and survey.state.round:
        early = ability.first_round or survey.state.phase is Phase.START_OF_ROUND
        thrift = 0.2 if early or _is_one_of_many(survey, offer) else 1.0
        return value - _SAVED_FOR_LATER * max(0.5, survey.turns_left * thrift)
    return value - modules.command_cost(offer)


def _is_one_of_many(survey: Survey, offer: Offer) -> bool:
    """Whether the army has a once-per-battle ability with these keywords for every round."""
    keywords, limit = offer.held.declared.keywords, offer.held.declared.limit
    known = (held.ability for held in survey.state.players[offer.context.player].repertoire.all)
    alike = (
        a for a in known if isinstance(a, Ability) and (a.keywords, a.limit) == (keywords, limit)
    )
    return bool(keywords) and sum(1 for _ in alike) >= survey.state.plan.rounds


def best_special(survey: Survey, offers: list[Offer]) -> Suggestion | None:
    gains = sorted(((gain(survey, offer), offer) for offer in offers), key=lambda pair: -pair[0])
    useful = (offer for value, offer in gains if value > _LEAST_GAIN and not is_futile(offer))
    if (offer := next(useful, None)) is None:
        return None
    if offer.held.card is not None:
        return Suggestion(offer.key, f"{offer.held.name} is worth more now than its card is.")
    return Suggestion(offer.key, f"{offer.held.name} helps the most just now.")


def by_unit(offers: list[Offer]) -> dict[Unit, dict[str, Offer]]:
    """Each unit's offers, by the ability's name."""
    found: dict[Unit, dict[str, Offer]] = {}
    for offer in offers:
        assert offer.unit is not None
        found.setdefault(offer.unit, {})[offer.held.name] = offer
    return found


def best_routine(survey: Survey, offers: list[Offer]) -> Suggestion | None:
    if not offers:
        return None
    name, units = offers[0].held.name, by_unit(offers)
    if name in MOVES:
        return _next_move(survey, units)
    if name == kw.CHARGE:
        worth = {unit: combat.charge_worth(survey, unit) for unit in units}
        unit, reason = max(units, key=worth.__getitem__), "has a charge worth trying"
        if worth[unit] <= 0:
            return None
    elif name == kw.FIGHT and len(units) == 1:
        unit, reason = next(iter(units)), "can fight"
    elif name == kw.FIGHT:
        unit = max(units, key=lambda unit: combat.urgency(survey, unit))
        reason = "gains the most by striking now"
    elif name == kw.SHOOT:
        unit = min(units, key=lambda unit: (not _follows_up(survey, unit), rating(unit).range))
        reason = "has a target"
    else:
        unit, reason = max(units, key=deployment.precedence), "is the next to need its ground"
    return Suggestion(units[unit][name].key, f"{unit.name} {reason}.")


def _follows_up(survey: Survey, unit: Unit) -> bool:
    """Whether it has an effect of its own for this phase, which may wait on its shooting."""
    timed = survey.state.players[unit.player].repertoire.timed(Phase.SHOOTING, own_turn=True)
    own = (held.declared for held in timed if held.of_unit and held.belongs_to(unit))
    return any(isinstance(step, Lasting) for ability in own for step in ability.effect_steps)


def front_first(survey: Survey, units: list[Unit]) -> list[Unit]:
    """Those nearest the enemy move first, out of the way of the rest."""

    def distance(unit: Unit) -> float:
        return min((geometry.gap(unit.shape, enemy.shape) for enemy in survey.enemies), default=0)

    return sorted(units, key=distance)


def _next_move(survey: Survey, units: dict[Unit, dict[str, Offer]]) -> Suggestion | None:
    survey = for_moving(survey)
    for unit in front_first(survey, list(units)):
        offers = {MOVES[name]: offer for name, offer in units[unit].items() if name in MOVES}
        if found := moves.best_move(survey, survey.state.units[unit.id], list(offers)):
            kind, spot = found
            return Suggestion(offers[kind].key, f"{unit.name} should {spot.why}.")
    return None
