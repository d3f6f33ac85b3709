"""How the scope of a modifier or trigger is put into words."""

import re

from spearhead.abilities.selectors import OPPOSING
from spearhead.engine import stats
from spearhead.engine.language import Condition, Selector, possessive
from spearhead.engine.modifiers import Rule
from spearhead.engine.stats import Hook

DEFENCES = (stats.SAVE, stats.WARD_ROLL, stats.NO_WARD, stats.SAVE.ignored)

_FACING: dict[Hook, str] = {
    stats.MODEL_SLAIN: "by",
    stats.DESTROYED: "by",
    stats.HAS_CROSSED: "across",
}
_SHORTHANDS = (
    (r"it is (round [\d, or]+|the \w+ phase|your turn)", r"in \1"),
    (r"the ability is ((?:(?! and ).)+)", r"as part of any \1 ability"),
)
_PAST = r"\b(has|was|roll) .*this (turn|phase)"


def circumstances(rule: Rule, joint: str = "while") -> str:
    """With what, against whom and when the rule applies, to follow the rest of it."""
    weapons = rule.weapons.one() if rule.weapons else ""
    against = rule.against.phrase("any") if rule.against else ""
    if rule.hook in DEFENCES:
        attacker = owned(weapons, rule.against) if weapons and rule.against else weapons or against
        words = [f" against {attacker}"] * bool(attacker)
    else:
        facing = _FACING.get(rule.hook, "against")
        words = [f" with {weapons}"] * bool(weapons) + [f" {facing} {against}"] * bool(against)
    return "".join(words) + (_proviso(rule, rule.when, joint) if rule.when else "")


def _proviso(rule: Rule, when: Condition, joint: str) -> str:
    opposing = "the attacker" if rule.hook in DEFENCES else "its target"
    clause = when.says("it").replace(OPPOSING.text, opposing)
    for pattern, shorthand in _SHORTHANDS:
        if found := re.fullmatch(pattern, clause):
            return " " + found.expand(shorthand)
    return f", if {clause}" if joint == "if" or re.search(_PAST, clause) else f" {joint} {clause}"


def owned(things: str, owner: Selector) -> str:
    """Gives "this unit's weapons" or "the weapons of each friendly unit"."""
    whose = owner.each()
    if things.startswith("that "):
        return things
    if whose == owner.one() and "(" not in whose:
        return f"{possessive(whose)} {things}"
    return f"the {things} of {whose}"
