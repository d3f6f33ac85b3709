"""Turns the typed fields into a profile, and works out its odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from spearhead.names import plain_words
from spearhead.odds.attacks import AttackOdds, Target, attack_odds
from spearhead.odds.profiles import AttackProfile, Crit, Quantity
from spearhead.odds.typed.abilities import COMPANION, WeaponAbility, read_abilities
from spearhead.odds.typed.fields import (
    read_dice,
    read_modifier,
    read_number,
    read_optional,
    read_reroll,
)

MOST_MODELS = 1000
MOST_HEALTH = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class TypedAttack:
    """What the player typed. `keywords` are the target's, with "charge" if it charged."""

    attacks: str
    hit: str
    wound: str
    damage: str
    models: str = "1"
    rend: str = "-"
    abilities: Sequence[str] = ()
    crit_on: str = "6"
    hit_mod: str = "0"
    wound_mod: str = "0"
    charged: bool = False
    save: str = "-"
    save_mod: str = "0"
    ward: str = "-"
    health: str = "1"
    target_models: str = "-"
    keywords: Sequence[str] = ()
    reroll_hits: str = "-"
    reroll_wounds: str = "-"
    reroll_saves: str = "-"
    reroll_wards: str = "-"


def typed_odds(typed: TypedAttack) -> tuple[AttackOdds, list[str]]:
    """The odds, and a note on each typed ability that played no part in them."""
    abilities = read_abilities(typed.abilities)
    excuses = {ability: _why_idle(ability, typed) for ability in abilities}
    notes = [f"{ability.name} is left out: {why}." for ability, why in excuses.items() if why]
    profile = _read_profile(typed, [ability for ability in abilities if not excuses[ability]])
    if COMPANION in abilities:
        profile, lost = _as_companion(profile)
        notes += [f"{each} is left out: a Companion weapon does not gain it." for each in lost]
    target = Target(
        health=read_number("Health", typed.health, 1, MOST_HEALTH),
        models=read_optional("The target's models", typed.target_models, 1, MOST_MODELS),
    )
    crits = {
        each.name: attack_odds([replace(profile, crit=each.crit, crit_hits=each.crit_hits)], target)
        for each in abilities
        if each.crit is not Crit.NONE
    }
    if not crits:
        return attack_odds([profile], target), notes
    best = max(crits, key=lambda name: crits[name].damage.mean)
    if len(crits) > 1:
        notes.append(f"A weapon uses only one Crit ability, and {best} is the best here.")
    return crits[best], notes


def _why_idle(ability: WeaponAbility, typed: TypedAttack) -> str | None:
    if ability.on_charge and not typed.charged:
        return "the attackers are not marked as having charged"
    if ability.anti and ability.anti not in map(plain_words, typed.keywords):
        return f"the target was not given the keyword {ability.anti.title()}"
    return None


def _as_companion(profile: AttackProfile) -> tuple[AttackProfile, list[str]]:
    """The profile without what friendly abilities would add (Core Rules 20.0), and what that is."""
    gains = {
        "The bonus to hit": profile.hit_mod > 0,
        "The bonus to wound": profile.wound_mod > 0,
    }
    plain = replace(profile, hit_mod=min(0, profile.hit_mod), wound_mod=min(0, profile.wound_mod))
    return plain, [name for name, gained in gains.items() if gained]


def _read_profile(typed: TypedAttack, abilities: Sequence[WeaponAbility]) -> AttackProfile:
    more_rend = sum(ability.anti is not None for ability in abilities)
    more_damage = sum(ability.on_charge for ability in abilities)
    return AttackProfile(
        models=read_number("Models", typed.models, 1, MOST_MODELS),
        attacks=Quantity(read_dice("Attacks", typed.attacks)),
        hit=read_number("Hit", typed.hit, 2, 6),
        hit_mod=read_modifier("The hit modifier", typed.hit_mod),
        crit_on=read_number("The roll for a critical hit", typed.crit_on, 2, 6),
        wound=read_number("Wound", typed.wound, 2, 6),
        wound_mod=read_modifier("The wound modifier", typed.wound_mod),
        # Older editions print Rend 1 as -1, and players still type it so.
        rend=abs(read_modifier("Rend", typed.rend)) + more_rend,
        damage=Quantity(read_dice("Damage", typed.damage), plus=more_damage),
        save=read_optional("Save", typed.save, 2, 7),
        save_mod=read_modifier("The save modifier", typed.save_mod),
        ward=read_optional("Ward", typed.ward, 2, 7),
        hit_reroll=read_reroll("hit rolls", typed.reroll_hits),
        wound_reroll=read_reroll("wound rolls", typed.reroll_wounds),
        save_reroll=read_reroll("save rolls", typed.reroll_saves),
        ward_reroll=read_reroll("ward rolls", typed.reroll_wards),
    )
