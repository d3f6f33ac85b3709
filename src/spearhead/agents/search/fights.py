"""The order of fights, and the targets of attacks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from spearhead import geometry
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.ratings import printed_damage
from spearhead.agents.greedy import abilities, combat
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts.luck import Die, damage, dice_for
from spearhead.agents.playouts.position import Force, Position
from spearhead.agents.search.candidates import Candidate
from spearhead.agents.search.outlook import Outcome, Outlook
from spearhead.engine.decisions import ChooseAbility, ChooseMove, ChooseTargets, Offer
from spearhead.engine.decisions.targets import Aim
from spearhead.engine.grammar import listed
from spearhead.engine.unit import Unit
from spearhead.rules.combat_range import COMBAT_RANGE
from spearhead.rules.control import control_score

_HUNCH = 0.1


def _force_of(position: Position, unit: Unit) -> Force:
    return position.own if position.own.side == unit.side else position.foe


def fighters(outlook: Outlook, decision: ChooseAbility) -> list[Candidate]:
    """Each unit in combat that could fight next. None, if the simulator cannot show one."""
    offers: list[Offer] = list(decision.options.values())
    survey, found = outlook.survey, []
    for offer in offers:
        unit = offer.unit
        if unit is None or not unit.warscroll.is_unit or not abilities.is_routine(offer):
            return []
        if unit.id in survey.engaged:
            outcome = Outcome(outlook.state, change=partial(_fighting_first, unit))
            hunch = _HUNCH * combat.urgency(survey, unit)
            advice, why = f"Fight with {unit.name}.", "It gains the most by striking now."
            found.append(Candidate(offer.key, advice, [outcome], hunch, why))
    return found


def _fighting_first(unit: Unit, position: Position) -> Position:
    force = _force_of(position, unit)
    row = force.now.ids.index(unit.id)
    force.picked[row], force.fought[row] = True, False
    return position


def aims(outlook: Outlook, decision: ChooseTargets) -> Iterator[Candidate]:
    """All that can at each target, and `greedy`'s way of sharing them out."""
    survey, lines = outlook.survey, decision.lines
    targets = {target.key: target for line in lines for target in line.targets}
    if not all(unit.warscroll.is_unit for unit in (decision.unit, *targets.values())):
        return
    shared: tuple[Aim, ...] = combat.aim(survey, decision).choice
    usual = [key for _, key, _ in shared]
    ways = [shared, *(decision.favouring(key, *usual) for key in targets)]
    for way in dict.fromkeys(ways):
        means = _means(survey, decision, way)
        outcome = Outcome(outlook.state, change=partial(_struck, outlook, decision.unit, means))
        advice = f"Attack {listed(target.name for target in means)}."
        yield Candidate(way, advice, [outcome], fallback="That is where the damage counts most.")


def _means(survey: Survey, decision: ChooseTargets, way: tuple[Aim, ...]) -> dict[Unit, float]:
    """The mean damage to each target."""
    unit, ranged = decision.unit, decision.lines[0].weapon.ranged
    carried = (w for model in unit.alive for w in unit.roster[model].weapons if w.ranged == ranged)
    whole = sum(map(printed_damage, carried)) or 1.0
    means: dict[Unit, float] = defaultdict(float)
    for index, key, attacks in way:
        line, target = decision.lines[index], survey.state.thing(key)
        share = printed_damage(line.weapon) / whole * attacks / max(1, line.attacks)
        means[target] += share * survey.damage(unit, target, ranged)
    return means


def _struck(outlook: Outlook, unit: Unit, means: dict[Unit, float], position: Position) -> Position:
    futures = 2 * outlook.effort.rolls
    position = position.tiled(futures)
    attackers = _force_of(position, unit).now
    swing = attackers.swing[attackers.ids.index(unit.id)]
    luck = dice_for(range(len(means)), outlook.seed, futures)[Die.SHOOT]
    for (target, mean), dice in zip(means.items(), luck, strict=True):
        force = _force_of(position, target)
        points = np.zeros_like(force.health)
        points[force.now.ids.index(target.id)] = damage(np.array(mean, np.float32), swing, dice)
        force.hurt(points)
    return position


def pile_in(survey: Survey, decision: ChooseMove) -> Suggestion:
    """The pile-in that best combines models in the fight with models on a site."""
    state, unit = survey.state, decision.unit
    plain = combat.pile_in(survey, decision)
    options = [plain]
    for site, worth in zip(survey.ground.sites, survey.site_worth, strict=True):
        gaps = geometry.gaps(unit.shape, site.place.shape)
        if worth and any(0 < gap - site.place.reach < decision.limits.distance for gap in gaps):
            reason = f"This puts more models on {site.place.name}."
            options += [Suggestion(m, reason) for m in [decision.toward(site.x, site.y)] if m]
    target = next((enemy for enemy in survey.enemies if enemy.shape is decision.goals[0]), None)
    if len(options) == 1 or target is None:
        return plain
    blow = combat.blow(survey, unit, target)

    def worth_of(option: Suggestion) -> float:
        shape = geometry.moved(state.scene, unit.shape, option.choice or ())
        value = (
            blow
            * sum(gap < COMBAT_RANGE for gap in geometry.gaps(shape, target.shape))
            / len(shape)
        )
        for at, models in survey.ground.footing(shape):
            lead = survey.leads[at] - survey.presence[at].get(unit, 0)
            score = control_score(state, unit, models)
            value += survey.site_worth[at] * combat.holding_gain(lead, score)
        return value

    return max([*options, Suggestion(None, "It stands best as it is.")], key=worth_of)
