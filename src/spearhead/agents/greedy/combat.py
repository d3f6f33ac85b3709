"""What attacks and charges are worth, and whom to aim them at."""

from itertools import pairwise
from math import inf

from spearhead import geometry
from spearhead.agents.base import Suggestion
from spearhead.agents.estimates.chances import still_to_come
from spearhead.agents.estimates.goals import Feat, Task
from spearhead.agents.estimates.ratings import health_left, kill_chance, rating
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.greedy.threats import threats_to
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Phase, Span
from spearhead.engine.decisions import ChooseMove, ChooseTargets
from spearhead.engine.unit import Unit
from spearhead.geometry import Group, Shape
from spearhead.odds.charges import charge_odds, crosses
from spearhead.rules.combat_range import COMBAT_RANGE, foes
from spearhead.rules.movement import CHARGE_RANGE

FIGHTING = Feat(Task.FIGHT)

_BEARABLE = 0.1  # Having rolled, a unit goes through with a charge that loses no more than this.
_DITHERING = 0.12  # The most rolls that would reach and be declined, for each that is wanted.
_FAIR_CHANCE = 0.5  # Nothing scarce is spent on a charge that is less likely.
_REMOTE = 0.05
_GUN_SHY = 0.5  # What a gun line loses by giving up its distance, beyond its next shots.


def blow(survey: Survey, unit: Unit, target: Unit, ranged: bool = False) -> float:
    """What the unit's attacks on the target are worth, with the ground that they would clear."""
    return _dealing(survey, target, survey.forecast(unit, target, ranged, charged=not ranged))


def _dealing(survey: Survey, target: Unit, damage: float) -> float:
    harm = survey.harm(target, damage)
    if harm and target.side != survey.side and (stake := survey.stakes.get(target)):
        return harm + 0.4 * stake * min(1.0, damage / health_left(target)) ** 2
    return harm


def reply(survey: Survey, unit: Unit, target: Unit) -> float:
    """What the unit stands to lose when the target strikes back."""
    left = max(0.0, 1 - survey.forecast(unit, target, charged=True) / health_left(target))
    fighting_others = any(other != unit.id for other in survey.engaged.get(target.id, ()))
    strength = (0.25 + 0.75 * left) * (0.5 if fighting_others else 1.0)
    return survey.harm(unit, survey.forecast(target, unit) * strength)


def holding_gain(lead: float, added: float) -> float:
    """How much likelier a site is to be held for adding to this side's lead there."""
    return _held(lead + added) - _held(lead)


def _held(lead: float) -> float:
    return min(1.0, 0.7 + 0.06 * lead) if lead > 0 else max(0.0, 0.15 + 0.03 * lead)


def charge_gain(survey: Survey, unit: Unit, target: Unit) -> float:
    """What a charge that gets home is worth, apart from the ground that it leaves."""
    damage = survey.forecast(unit, target, charged=True)
    gain = _dealing(survey, target, damage) - reply(survey, unit, target)
    if rating(unit).gun_line and survey.turns_left:
        gain -= _shots_lost(survey, unit, target)
    for at, scores in enumerate(survey.presence):
        if target in scores and survey.site_worth[at]:
            lead = survey.leads[at] - scores.get(unit, 0)
            slain = min(1.0, damage / health_left(target))
            swing = 0.7 * survey.score(unit) + slain * scores[target]
            gain += 0.7 * survey.site_worth[at] * holding_gain(lead, swing)
    gain += 0.5 * survey.wanted.get(FIGHTING, 0.0) * (not survey.engaged)
    if gain > -2 * _BEARABLE and (threats := threats_to(survey, unit)):
        gain -= threats.of_charging(target)
    return gain


def _shots_lost(survey: Survey, unit: Unit, target: Unit) -> float:
    if rating(unit).shoots_in_combat or survey.turns_left < 2:
        return _GUN_SHY
    survives = 1 - kill_chance(survey.forecast(unit, target, charged=True), target)
    return _GUN_SHY + survives * blow(survey, unit, target, ranged=True)


def ground_left(survey: Survey, unit: Unit, target: Unit) -> float:
    """What the unit gives up by leaving its place to charge the target."""
    loss = survey.tactics.lost_by_leaving(unit, target)
    for at, scores in enumerate(survey.presence):
        if unit in scores and target not in scores:
            lead = survey.leads[at] - scores[unit]
            loss += survey.site_worth[at] * holding_gain(lead, scores[unit])
    for (task, at), points in survey.wanted.items():
        if task is Task.STAND and standing_in(survey, at) == [unit]:
            loss += points
    return loss


def standing_in(survey: Survey, at: int) -> list[Unit]:
    region = survey.ground.regions[survey.side][at]
    return [
        unit
        for unit in survey.friends
        if region.shortfall(*unit.shape.centre, rating(unit).radius) <= 0
        and not (region.wholly and unit.id in survey.engaged)
    ]


def net_charge(survey: Survey, unit: Unit, target: Unit) -> float:
    return charge_gain(survey, unit, target) - ground_left(survey, unit, target)


def charges(survey: Survey, unit: Unit) -> list[tuple[float, float, Unit]]:
    """The gain and the chance of each charge that the unit could make, the likeliest first."""
    table = survey.charge_table(unit)
    chances = [(crosses(table, geometry.gap(unit.shape, e.shape)), e) for e in survey.enemies]
    if survey.advising and unit.on_table:
        chances = [(charge_odds(survey.state, unit, e)[1], e) for chance, e in chances if chance]
    chances.sort(key=lambda pair: -pair[0])
    return [(net_charge(survey, unit, e), chance, e) for chance, e in chances if chance]


def charge_worth(survey: Survey, unit: Unit, costly: bool = False) -> float:
    """What rolling to charge is worth: nothing, if too many rolls would only tempt it.

    A `costly` charge spends a command or a once-per-battle ability, so it must be likely too.
    """
    found = charges(survey, unit)
    wanted = max((chance for gain, chance, _ in found if gain > 0), default=0.0)
    worth, declined, best = 0.0, 0.0, -inf
    for (gain, chance, _), (_, further, _) in pairwise([*found, (0.0, 0.0, unit)]):
        best = max(best, gain)
        if best > -_BEARABLE:
            worth += (chance - further) * best
        else:
            declined += chance - further
    if declined > _DITHERING * wanted:
        return 0.0
    likely = (enemy for gain, chance, enemy in found if gain > 0 and chance >= _FAIR_CHANCE)
    if costly and not any(charge_odds(survey.state, unit, e)[1] >= _FAIR_CHANCE for e in likely):
        return 0.0
    return max(0.0, worth)


def charge_with(survey: Survey, unit: Unit, roll: float) -> float:
    """What the best charge within that roll is worth."""
    others, reach = survey.opponents(unit), roll + CHARGE_RANGE
    near = (other for other in others if geometry.gap(unit.shape, other.shape) <= reach)
    gain = net_charge if unit.side == survey.side else blow
    return max([0.0, *(gain(survey, unit, other) for other in near)])


def make_charge(survey: Survey, decision: ChooseMove) -> Suggestion:
    unit = decision.unit
    by_shape: dict[Shape, Unit] = {enemy.shape: enemy for enemy in survey.enemies}
    targets = [by_shape[goal] for goal in decision.goals if goal in by_shape]
    gains = {target: net_charge(survey, unit, target) for target in targets}
    for target in sorted(targets, key=lambda target: -gains[target]):
        wanted = gains[target] > -2 * _BEARABLE or not decision.optional
        if wanted and (move := decision.contact(target.shape)) is not None:
            return Suggestion(move, f"{target.name} is the best target within reach.")
    return Suggestion(decision.default(), "No charge within reach is worth making.")


def pile_in(survey: Survey, decision: ChooseMove) -> Suggestion:
    goal = decision.goals[0]
    assert isinstance(goal, Group)
    if max(geometry.gaps(decision.unit.shape, goal)) < COMBAT_RANGE:
        return Suggestion(decision.default(), "Every model can already attack.")
    move = decision.press(goal)
    reason = "This brings the most models into the fight."
    return Suggestion(decision.default() if move is None else move, reason)


def urgency(survey: Survey, unit: Unit) -> float:
    """How much is gained by having the unit fight now, before it or its foes lose models."""
    state, gains = survey.state, [0.0]
    for foe in foes(state, unit):
        gain = 0.1 * blow(survey, unit, foe)
        if not state.did(foe, kw.FIGHT, Span.PHASE):
            we_lose = min(1.0, survey.forecast(foe, unit) / health_left(unit))
            they_lose = min(1.0, survey.forecast(unit, foe) / health_left(foe))
            gain += we_lose * blow(survey, unit, foe) + they_lose * blow(survey, foe, unit)
        gains.append(gain)
    return max(gains)


def aim(survey: Survey, decision: ChooseTargets) -> Suggestion:
    """Everything goes at the best target until it should be dead, and the rest at the next."""
    unit, lines = decision.unit, decision.lines
    ranged = lines[0].weapon.ranged
    reached = [target for line in lines for target in line.targets]
    if len(set(reached)) == 1:
        only = tuple((index, reached[0].key, line.attacks) for index, line in enumerate(lines))
        return Suggestion(only, f"{reached[0].name} is its only target.")
    damages = {target: survey.damage(unit, target, ranged) for target in reached}
    worth = {t: _dealing(survey, t, d) * _threat(survey, t, ranged) for t, d in damages.items()}
    order = sorted(worth, key=lambda target: -worth[target] * reached.count(target))
    room = {target: 1.6 * health_left(target) + 1 for target in order}
    attacks = sum(line.attacks for line in lines) or 1
    aims = []
    for index, line in enumerate(lines):
        able = [target for target in order if target in line.targets]
        target = next((target for target in able if room[target] > 0), able[0])
        room[target] -= damages[target] * line.attacks / attacks
        aims.append((index, target.key, line.attacks))
    return Suggestion(tuple(aims), f"Attacks on {order[0].name} gain the most.")


def _threat(survey: Survey, target: Unit, ranged: bool) -> float:
    """A foe that has yet to fight is the better one to hurt."""
    return 1.0 if ranged or survey.state.did(target, kw.FIGHT, Span.PHASE) else 1.25


def likely_blow(survey: Survey, unit: Unit, target: Unit, ranged: bool, span: Span) -> float:
    """`blow`, times the chance that the unit gets to strike it within `span`."""
    state = survey.state
    if ranged:
        reach = rating(unit).range
        if not reach or not still_to_come(state, unit.side, Phase.SHOOTING, span):
            return 0.0
        if unit.id in survey.engaged:
            chance = rating(unit).shoots_in_combat * survey.meets(unit, target, span)
        else:
            chance = geometry.gap(unit.shape, target.shape) <= reach + survey.stride(unit, span)
    elif still_to_come(state, 0, Phase.COMBAT, span) or still_to_come(state, 1, Phase.COMBAT, span):
        chance = max(survey.meets(unit, target, span), survey.meets(target, unit, span) / 2)
    else:
        chance = 0.0
    return chance * blow(survey, unit, target, ranged) if chance > _REMOTE else 0.0


def activity(
    survey: Survey, unit: Unit, ranged: bool, span: Span, foes: list[Unit] | None = None
) -> float:
    """What the unit's attacks of that kind, on `foes` or any, may be worth within `span`."""
    targets = survey.opponents(unit) if foes is None else foes
    return max((likely_blow(survey, unit, t, ranged, span) for t in targets), default=0.0)


def exposure(
    survey: Survey, unit: Unit, ranged: bool, span: Span, foes: list[Unit] | None = None
) -> float:
    """What attacks of that kind on the unit, by `foes` or any, may be worth within `span`."""
    attackers = survey.opponents(unit) if foes is None else foes
    blows = [likely_blow(survey, foe, unit, ranged, span) for foe in attackers]
    return (max(blows, default=0.0) + sum(blows)) / 2
