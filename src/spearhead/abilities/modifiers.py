"""Modifiers, for a `Passive` or a lasting effect. Each starts with whom it applies to.

For an attack's numbers that is the attacker, so a defence reads `add(UNIT, HIT, -1, against=THIS)`.
For save and ward rolls it is the defender. `YOU` stands for rolls of the player's own.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, TypedDict, Unpack

from spearhead.abilities.conditions import Fact
from spearhead.abilities.phrasing import DEFENCES, circumstances, owned
from spearhead.abilities.places import bounds_of, in_combat_with, worded
from spearhead.abilities.quantities import Quantity, wording
from spearhead.abilities.selectors import UNIT, Joined
from spearhead.abilities.weapons import Weapons
from spearhead.dice import Dice
from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.language import Computed, Condition, Selector, listed
from spearhead.engine.modifiers import ALL, NEGATIVE, Modifier, Op, Rule
from spearhead.engine.stats import Hook, Stat
from spearhead.rules.availability import ANY_ABILITY

YOU = None

_WHO, _FOR_WHO = "{who} ", " for {who}"
_IN_INCHES = (stats.MOVE, stats.RANGE, stats.COHERENCY, stats.PILE_IN)
_SETTINGS = {
    stats.FIGHTS: "{who} can fight {value} times a phase",
    stats.SEEN_WITHIN: '{who} is visible only to enemy models within {value}"',
    stats.MORTAL_ON: "{who} skips the attack sequence, dealing 1 mortal damage on a {value}+ "
    "for each attack",
    stats.CRITICAL_HITS: "each critical hit scores {value} hits for {who}",
}


class Scope(TypedDict, total=False):
    """What can narrow any rule. `when` is tested on the unit that the rule is about."""

    against: Selector
    weapons: Weapons
    when: Condition
    companions: bool


@dataclass(frozen=True, eq=False)
class Worded(Modifier):
    """`text` has {who} for its subject. `amount` is rolled or read, times `sign`, as it begins."""

    text: str = ""
    amount: Dice | Quantity | None = None
    sign: int = 1

    def describe(self) -> str:
        named = isinstance(self.weapons, Weapons) and self.weapons.reaches_companions
        return self._claim() + " (Companion weapons too)" * (self.companions and not named)

    def _claim(self) -> str:
        text, who = self.text, self.who
        if who is UNIT and (self.against or self.weapons):
            text = text.removesuffix(_FOR_WHO)
        if who is None:
            return text.replace("{who}", "you") + circumstances(self)
        armed = self.weapons and text.endswith(_FOR_WHO) and self.hook not in DEFENCES
        if armed or self.hook is stats.WEAPON_ABILITIES:
            weapons = self.weapons.one() if self.weapons else "weapons"
            text = _agreeing(
                text, owned(weapons, who), plural=weapons.split(" of ")[0].endswith("s")
            )
            return text + circumstances(replace(self, weapons=None))
        if re.match("{who} cannot (?!.* and )", text) and who.phrase("no").startswith("no "):
            return text.replace("{who} cannot", f"{who.phrase('no')} can") + circumstances(self)
        return _agreeing(text, who.each(), plural=isinstance(who, Joined)) + circumstances(self)

    def merged(self, later: Rule) -> Rule | None:
        if type(self) is not Worded or type(later) is not Worded:
            return None
        alike = (circumstances(self), self.companions) == (circumstances(later), later.companions)
        if not (alike and self.who and later.who):
            return None
        if self.who.each() != later.who.each():
            shared = self.text == later.text and self.hook is stats.WARD
            return replace(self, who=Joined(self.who, later.who)) if shared else None
        if self.hook is later.hook and (self.op, later.op) == (Op.ADD, Op.CAP):
            capped = f" (to a maximum of {later.value}){_FOR_WHO}"
            return replace(self, text=self.text.replace(_FOR_WHO, capped))
        if self.op is later.op and self.text.endswith(_FOR_WHO) and later.text.endswith(_FOR_WHO):
            return replace(self, text=f"{self.text.removesuffix(_FOR_WHO)} and {later.text}")
        of_weapons = stats.WEAPON_ABILITIES in (self.hook, later.hook)
        if self.text.startswith(_WHO) and later.text.startswith(_WHO) and not of_weapons:
            text = f"{self.text} and {later.text.removeprefix(_WHO)}"
            return replace(self, text=re.sub(r"(can .+ after) (running) and \1", r"\1 \2 or", text))
        return None


def _agreeing(text: str, subject: str, plural: bool) -> str:
    return (text.replace("{who} has ", "{who} have ") if plural else text).replace("{who}", subject)


def modifier(
    who: Selector | None, hook: Hook, op: Op, value: Any, text: str, scope: Scope, **more: Any
) -> Worded:
    weapons = scope.get("weapons")
    companions = scope.get("companions", weapons is not None and weapons.reaches_companions)
    against, when = scope.get("against"), scope.get("when")
    return Worded(hook, who, against, weapons, when, op, value, companions, text, **more)


def _unit_of(stat: Stat) -> str:
    return '"' * (stat in _IN_INCHES)


def add(
    who: Selector | None, stat: Stat, amount: int | Dice | Quantity, **scope: Unpack[Scope]
) -> Worded:
    """Dice are rolled once, as a lasting effect begins; a passive cannot add them."""
    if isinstance(amount, int):
        text = f"{amount:+}{_unit_of(stat)} to {stat.text} for {{who}}"
        return modifier(who, stat, Op.ADD, amount, text, scope)
    text = f"add {wording(amount)} to {stat.text} for {{who}}"
    return modifier(who, stat, Op.ADD, amount, text, scope, amount=amount)


def subtract(
    who: Selector | None, stat: Stat, amount: Dice | Quantity, **scope: Unpack[Scope]
) -> Worded:
    text = f"subtract {wording(amount)} from {stat.text} for {{who}}"
    value = amount * -1 if isinstance(amount, Quantity) else amount
    return modifier(who, stat, Op.ADD, value, text, scope, amount=amount, sign=-1)


def set_to(who: Selector | None, stat: Stat, value: float | Dice, **scope: Unpack[Scope]) -> Worded:
    text = _SETTINGS.get(stat, f"set {stat.text} to {{value}}{_unit_of(stat)} for {{who}}")
    return modifier(who, stat, Op.SET, value, text.replace("{value}", str(value)), scope)


def multiply(who: Selector, stat: Stat, factor: float, **scope: Unpack[Scope]) -> Worded:
    verb = {0.5: "halve", 2: "double"}.get(factor, f"multiply by {factor}")
    return modifier(who, stat, Op.MULTIPLY, factor, f"{verb} {stat.text} for {{who}}", scope)


def cap(who: Selector, stat: Stat, most: int, **scope: Unpack[Scope]) -> Worded:
    return modifier(who, stat, Op.CAP, most, f"cap {stat.text} at {most} for {{who}}", scope)


def flag(who: Selector, stat: Stat, **scope: Unpack[Scope]) -> Worded:
    """Give a yes-or-no stat, such as STRIKE_FIRST or NO_WARD."""
    return modifier(who, stat, Op.GRANT, True, f"{{who}} {stat.text}", scope)


def ward(who: Selector, value: int, **scope: Unpack[Scope]) -> Worded:
    return modifier(who, stats.WARD, Op.GRANT, value, f"{{who}} has Ward ({value}+)", scope)


def weapons_have(who: Selector, ability: str, **scope: Unpack[Scope]) -> Worded:
    return modifier(who, stats.WEAPON_ABILITIES, Op.GRANT, ability, f"{{who}} has {ability}", scope)


def gains_keyword(who: Selector, word: str, **scope: Unpack[Scope]) -> Worded:
    return modifier(who, stats.KEYWORDS, Op.GRANT, word, f"{{who}} has the {word} keyword", scope)


def loses_keyword(who: Selector, word: str, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} loses the {word} keyword"
    return modifier(who, stats.KEYWORDS, Op.GRANT, f"-{word}", text, scope)


def cannot_use(who: Selector, keyword: str = ANY_ABILITY, **scope: Unpack[Scope]) -> Worded:
    what = "abilities" if keyword == ANY_ABILITY else f"{keyword} abilities"
    return modifier(who, stats.FORBIDDEN, Op.GRANT, keyword, f"{{who}} cannot use {what}", scope)


def must_use(who: Selector, keyword: str, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} must use {keyword} (and complete it if it can)"
    return modifier(who, stats.COMPELLED, Op.GRANT, keyword, text, scope)


def after_running(who: Selector, *keywords: str, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} can still {listed(keywords)} after running"
    return modifier(who, stats.AFTER_RUNNING, Op.GRANT, keywords, text, scope)


def after_retreating(who: Selector, *keywords: str, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} can still {listed(keywords)} after retreating"
    return modifier(who, stats.AFTER_RETREATING, Op.GRANT, keywords, text, scope)


def retreats_unharmed(who: Selector, **scope: Unpack[Scope]) -> Worded:
    text = "{who} takes no mortal damage from retreating"
    return modifier(who, stats.RETREAT_DAMAGE, Op.CAP, 0, text, scope)


def hit_only_on(who: Selector, lowest: int, **scope: Unpack[Scope]) -> Worded:
    text = f"only unmodified hit rolls of {lowest}{'+' * (lowest < 6)} can hit for {{who}}"
    return modifier(who, stats.HIT_FLOOR, Op.SET, lowest, text, scope)


def critical_on(who: Selector, lowest: int, **scope: Unpack[Scope]) -> Worded:
    text = f"unmodified hit rolls of {lowest}+ are critical for {{who}}"
    return modifier(who, stats.CRITICAL_ON, Op.SET, lowest, text, scope)


def ignores(who: Selector, stat: Stat, negative_only: bool, **scope: Unpack[Scope]) -> Worded:
    """For SAVE (where Rend is a negative modifier) or CONTROL_SCORE."""
    which = NEGATIVE if negative_only else ALL
    rend = ", Rend included," * (stat is stats.SAVE)
    text = f"ignore {which} modifiers to {stat.text}{rend} for {{who}}"
    return modifier(who, stat.ignored, Op.GRANT, which, text, scope)


@dataclass(frozen=True, eq=False)
class _Phrased(Worded):
    """Its text already says whom it is against."""

    def describe(self) -> str:
        return Worded.describe(replace(self, against=None))


def _phrased(rule: Worded) -> Worded:
    return _Phrased(**vars(rule))


def must_attack(who: Selector, target: Selector) -> Worded:
    """A compulsion that has become impossible does not apply (Core Rules 28)."""
    text = f"{{who}} must aim all its attacks at {target.one()}"
    able = Fact("they are in combat with each other", in_combat_with(target).holds)
    scope: Scope = {"against": UNIT & ~target, "when": able}
    return _phrased(modifier(who, stats.NO_ATTACKS, Op.GRANT, True, text, scope))


def repels(who: Selector, others: Selector) -> Worded:
    text = f"{others.each()} cannot move into the combat range of {{who}}"
    return _phrased(modifier(who, stats.REPELS, Op.GRANT, True, text, {"against": others}))


def passes_across(who: Selector, others: Selector, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} can pass across the models of {others.phrase('any')}"
    scope["against"] = others
    return _phrased(modifier(who, stats.PASSES_MODELS, Op.GRANT, True, text, scope))


@dataclass(frozen=True, slots=True)
class _Bounds(Computed):
    where: Condition

    def value(self, context: Context, it: Any) -> Any:
        return bounds_of(self.where, context, it)

    def describe(self, it: str = "it") -> str:
        return worded(self.where)


def must_end_moves(who: Selector, where: Condition, **scope: Unpack[Scope]) -> Worded:
    text = f"{{who}} must end its move {worded(where)}"
    return modifier(who, stats.MOVE_ENDS, Op.GRANT, _Bounds(where), text, scope)
