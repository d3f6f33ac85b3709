"""Whom a rule could come to be about, whatever moves and happens while it lasts."""

from spearhead.abilities.conditions import HasKeyword, HasRole, Named, Role
from spearhead.abilities.selectors import General, Other, This, Units
from spearhead.abilities.things import Joined, Narrowed, Picked
from spearhead.abilities.wording import Called
from spearhead.engine.context import Context
from spearhead.engine.language import AllOf, AnyOf, Condition, Not
from spearhead.engine.unit import Unit


def is_settled(condition: Condition) -> bool:
    """Whether it goes only by who a unit is, and not by where it stands or what it has done."""
    match condition:
        case Units() | This() | Other() | Picked() | HasKeyword() | Named():
            return True
        case HasRole():
            return condition.role is Role.GENERAL
        case Not():
            return is_settled(condition.part)
        case AllOf() | AnyOf():
            return all(map(is_settled, condition.parts))
        case Narrowed():
            return all(map(is_settled, (condition.things, *condition.conditions)))
        case Joined():
            return is_settled(condition.first) and is_settled(condition.second)
        case Called():
            return is_settled(condition.things)
    return False


def could_be(things: Condition | None, context: Context, unit: Unit) -> bool:
    """False only if the unit can never be among the things."""
    match things:
        case None:
            return True
        case Narrowed():
            parts = (things.things, *things.conditions)
            return all(could_be(part, context, unit) for part in parts)
        case Joined():
            return could_be(things.first, context, unit) or could_be(things.second, context, unit)
        case Called():
            return could_be(things.things, context, unit)
        case General():
            return unit.general and unit.player == context.player
    return not is_settled(things) or things.holds(context, unit)
