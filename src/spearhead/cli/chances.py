"""Prints odds for a person."""

import math

from spearhead.cli.output import print_json, print_note, print_table, print_text
from spearhead.odds import AttackOdds, Distribution
from spearhead.odds.duel import Duel, Listed, duel_odds, effects_on_offer

_MOST_ROWS = 30
_BAR_WIDTH = 30
_ROLES = ("attacker", "defender")


def percent(chance: float) -> str:
    """Never rounds a chance to certainty or to impossibility."""
    text = f"{chance:.1%}"
    if text == "0.0%" and chance > 0:
        return "<0.1%"
    return ">99.9%" if text == "100.0%" and not math.isclose(chance, 1, rel_tol=1e-12) else text


def print_attack_odds(odds: AttackOdds) -> None:
    slain_differs = odds.target.health > 1 or odds.target.models is not None
    print_chances(odds.damage, odds.slain, odds.destroy_chance, slain_differs)


def print_chances(
    damage: Distribution, slain: Distribution, destroyed: float | None, list_slain: bool = True
) -> None:
    print_text(f"On average: {damage.mean:.2f} damage, {slain.mean:.2f} models slain.")
    if destroyed is not None:
        print_text(f"Chance to destroy the unit: {percent(destroyed)}.")
    _print_distribution("Damage", damage)
    if list_slain:
        _print_distribution("Slain", slain)


def _print_distribution(label: str, distribution: Distribution) -> None:
    """Leaves out the very unlikely ends, and groups the results if there are many."""
    chances = distribution.chances
    negligible = max(chances) / 1000
    likely = [number for number, chance in enumerate(chances) if chance > negligible]
    step = math.ceil((likely[-1] + 1 - likely[0]) / _MOST_ROWS)
    groups = {low: sum(chances[low : low + step]) for low in range(likely[0], likely[-1] + 1, step)}
    rows = [
        (
            low if step == 1 else f"{low}-{low + step - 1}",
            percent(chance),
            percent(distribution.at_least(low)),
            "#" * round(_BAR_WIDTH * chance / max(groups.values())),
        )
        for low, chance in groups.items()
        if chance
    ]
    print_text()
    print_table([label, "Chance", "At least", ""], rows, right=[label, "Chance", "At least"])


def print_duel(duel: Duel, as_json: bool) -> None:
    result = duel_odds(duel)
    for note in result.notes:
        print_note(note)
    if as_json:
        units = {role: _named(side.unit) for role, side in zip(_ROLES, duel.sides, strict=True)}
        return print_json(result.to_json() | units)
    first, second = (
        f"{side.models or len(side.unit.entry.models)} {side.unit.name} ({side.unit.game})"
        for side in duel.sides
    )
    print_text(f"{first} {'shooting at' if duel.shooting else 'fighting'} {second}.")
    if result.applied:
        print_text(f"Applied: {', '.join(result.applied)}.")
    if result.left_out:
        print_text("Left out, as they are not enforced:")
    for ability in result.left_out:
        print_text(f"- {ability}: {ability.text}")
    return print_chances(result.damage, result.slain, result.destroy_chance)


def _named(unit: Listed) -> dict[str, str]:
    return {"unit": unit.name, "army": unit.army.name, "game": unit.game}


def print_effects(duel: Duel, as_json: bool) -> None:
    ours, theirs = ([effect.to_json() for effect in side] for side in effects_on_offer(duel))
    if as_json:
        return print_json({"attacker": ours, "defender": theirs})
    rows = [
        (f"{flag} {effect['key']}", effect["source"].replace("_", " "), effect["text"])
        for flag, effects in (("--effect", ours), ("--target-effect", theirs))
        for effect in effects
    ]
    if rows:
        return print_table(["Switch", "From", "What it does"], rows)
    return print_text("Neither army has an effect that bears on this attack.")
