"""Reads an ability's conditions as if whatever a duel leaves open had gone its way.

A duel settles who the units are, whether they moved or charged, their losses and the round. It
leaves open where they and their friends stand, tokens, and the rolls that abilities need.
"""

from spearhead.abilities import If, conditions, quantities
from spearhead.abilities.selectors import GENERAL
from spearhead.abilities.situation import InRound
from spearhead.abilities.things import Is, Joined, Narrowed
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of, rules_of
from spearhead.engine.language import AllOf, AnyOf, Condition, Not, Selector
from spearhead.engine.modifiers import Rule
from spearhead.engine.unit import Unit

_FACTS = (
    conditions.A_GENERAL,
    conditions.HAS_WARD,
    conditions.HAS_SLAIN_MODELS,
    conditions.DAMAGED,
    conditions.CHARGED,
    conditions.MOVED,
)
_NUMBERS = (quantities.ROUND, quantities.MODELS, quantities.DAMAGE_ON, quantities.HEALTH_OF)


def is_settled(condition: Condition | None) -> bool:
    match condition:
        case Narrowed(things, narrowing):
            return all(map(is_settled, (things, *narrowing)))
        case Joined(first, second):
            return is_settled(first) and is_settled(second)
        case None | Selector() | conditions.HasKeyword() | conditions.Named() | InRound():
            return True
        case AllOf(parts) | AnyOf(parts):
            return all(map(is_settled, parts))
        case Not(part):
            return is_settled(part)
        case quantities.Comparison(left, _, _):
            return left in _NUMBERS
    return condition in _FACTS


def settled_part(condition: Condition | None) -> Condition | None:
    parts = condition.parts if isinstance(condition, AllOf) else (condition,)
    kept = tuple(part for part in parts if part is not None and is_settled(part))
    return AllOf(kept) if kept else None


def could_hold(condition: Condition | None, context: Context, unit: Unit) -> bool:
    """Whether the unit meets as much of a selector or condition as the duel settles."""
    match condition:
        case None:
            return True
        case Narrowed(things, narrowing):
            return all(could_hold(part, context, unit) for part in (things, *narrowing))
        case Joined(first, second):
            return could_hold(first, context, unit) or could_hold(second, context, unit)
    if condition == GENERAL:
        return unit.general and unit.player == context.player
    return not is_settled(condition) or condition.holds(context, unit)


def could_reach(context: Context, rule: Rule, unit: Unit) -> bool:
    """Whether the unit, once picked, takes the branch of each `If` that leads to the rule."""
    for branch in parts_of(context.held.ability, If):
        match branch.condition:
            case Is(things, Condition() as test) if things is rule.who and is_settled(test):
                skipped = branch.otherwise if test.holds(context, unit) else branch.steps
                if any(each is rule for each in rules_of(skipped)):
                    return False
    return True
