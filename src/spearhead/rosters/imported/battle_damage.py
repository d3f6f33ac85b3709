"""Battle Damaged, and the abilities worded like it, which are enforced whatever their faction."""

import re
from dataclasses import dataclass

from spearhead.abilities import (
    THIS,
    Passive,
    add,
    cap,
    flag,
    gains_keyword,
    kw,
    loses_keyword,
    set_to,
    stats,
    weapon,
)
from spearhead.engine.context import Context
from spearhead.engine.grammar import HAS, Claim, Clause
from spearhead.engine.language import Condition
from spearhead.engine.modifiers import Rule, ask
from spearhead.engine.unit import Unit
from spearhead.rosters.imported.profile import AbilityProfile, UnitProfile

BATTLE_DAMAGED = "Battle Damaged"
IGNORES = stats.Stat(f"ignores {BATTLE_DAMAGED}")
SUFFERS = stats.Stat(f"is {BATTLE_DAMAGED} whatever its damage", good=False)

_IMMUNE = re.compile(rf"The '{BATTLE_DAMAGED}' ability has no effect on this unit\.?")
_WHOLE = re.compile(
    r"(?:This unit's (?P<capped>[^.]+) ha(?:s|ve) "
    r"a maximum Attacks characteristic of (?P<most>\d\d?)\. )?"
    r"While this unit has (?P<points>\d\d?) or more damage points[,:] (?P<effects>.+)"
)
_BETWEEN_EFFECTS = re.compile(r"\.? ?• |(?<=\d) and ")
_ATTACKS = re.compile(r"the Attacks characteristic of (?:its )?(.+) is (\d\d?)", re.IGNORECASE)
_CONTROL = re.compile(r"(?:this unit|it) has a Control characteristic of (\d\d?)", re.IGNORECASE)
_POWER = re.compile(r"subtract (\d) from its power level", re.IGNORECASE)
_KEYWORD = re.compile(r"the number after its (.+) keyword is (\d\d?)", re.IGNORECASE)
_LEVELS = {kw.WIZARD: stats.WIZARD_LEVEL, kw.PRIEST: stats.PRIEST_LEVEL}


@dataclass(frozen=True, slots=True)
class IsBattleDamaged(Condition):
    """Under that very name, other abilities can turn it off or on whatever the unit's damage."""

    points: int
    by_that_name: bool

    def holds(self, context: Context, it: Unit) -> bool:
        if self.by_that_name and ask(context.state, IGNORES, it):
            return False
        forced = self.by_that_name and ask(context.state, SUFFERS, it)
        return it.damage >= self.points or bool(forced)

    def claim(self) -> Claim:
        return Clause(HAS, f"{self.points} or more damage points")


def battle_damage(text: AbilityProfile, unit: UnitProfile) -> Passive | None:
    """The ability, if every word of it is understood."""
    if text.kind != "Passive":
        return None
    words = " ".join(text.effect.split())
    if _IMMUNE.fullmatch(words):
        return Passive(text.name, flag(THIS, IGNORES))
    if not (found := _WHOLE.fullmatch(words)):
        return None
    when = IsBattleDamaged(int(found["points"]), text.name == BATTLE_DAMAGED)
    effects = filter(None, _BETWEEN_EFFECTS.split(found["effects"].removesuffix(".")))
    parts = [_effect(effect, unit, when) for effect in effects]
    if found["capped"]:
        names, most = _weapons_called(found["capped"], unit), int(found["most"])
        parts.append([cap(THIS, stats.ATTACKS, most, weapons=weapon(name)) for name in names])
    if not parts or not all(parts):
        return None
    return Passive(text.name, *(rule for part in parts for rule in part))


def _effect(words: str, unit: UnitProfile, when: Condition) -> list[Rule]:
    if found := _ATTACKS.fullmatch(words):
        return [
            set_to(THIS, stats.ATTACKS, int(found[2]), weapons=weapon(name), when=when)
            for name in _weapons_called(found[1], unit)
        ]
    if found := _CONTROL.fullmatch(words):
        return [set_to(THIS, stats.CONTROL, int(found[1]), when=when)]
    if found := _POWER.fullmatch(words):
        levels = (level for calling, level in _LEVELS.items() if calling in unit.keywords)
        return [add(THIS, level, -int(found[1]), when=when) for level in levels]
    if found := _KEYWORD.fullmatch(words):
        name = found[1].title()
        for printed in (word for word in unit.keywords if word.startswith(f"{name} (")):
            lower = f"{name} ({found[2]})"
            return [loses_keyword(THIS, printed, when=when), gains_keyword(THIS, lower, when=when)]
    return []


def _weapons_called(words: str, unit: UnitProfile) -> list[str]:
    """The text may leave out whose the weapon is: "Talons" for "Griffon's Talons"."""
    wanted, names = words.casefold(), list(dict.fromkeys(each.name for each in unit.weapons))
    exact = [name for name in names if name.casefold() == wanted]
    return exact or [name for name in names if name.casefold().endswith(f"'s {wanted}")]
