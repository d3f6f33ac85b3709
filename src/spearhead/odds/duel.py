"""The odds of one whole unit attacking another, with their abilities."""

from collections.abc import Iterator
from dataclasses import dataclass

from spearhead.engine.ability import Origin
from spearhead.engine.grammar import listed
from spearhead.engine.modifiers import Rule
from spearhead.engine.unit import Unit
from spearhead.errors import BadInputError
from spearhead.names import resolve_name
from spearhead.odds.attacks import AttackOdds
from spearhead.odds.distribution import Distribution
from spearhead.odds.effects import Effect, effects_for
from spearhead.odds.lookup import Listed, find_unit, find_units, units_of
from spearhead.odds.own_modifiers import MOST_MODIFIERS, NOT_COMPANIONS, Kind, OwnModifier, as_rule
from spearhead.odds.relevance import modifying
from spearhead.odds.sampling import sample
from spearhead.odds.scene import Combatant, Duel, Scene, impose, set_scene
from spearhead.odds.unenforced import LeftOut, UnenforcedError, left_out
from spearhead.odds.units import unit_odds
from spearhead.rules.attack_profile import cover

__all__ = [
    "Combatant",
    "Duel",
    "DuelOdds",
    "Effect",
    "Kind",
    "Listed",
    "OwnModifier",
    "UnenforcedError",
    "duel_odds",
    "effects_on_offer",
    "find_unit",
    "find_units",
    "units_of",
]

SAMPLES = 4000


@dataclass(frozen=True)
class DuelOdds:
    """`damage` is after wards, and includes any that is wasted. `samples` counts any rolled.

    `applied` names the abilities that played a part, beyond those printed on the weapons.
    `left_out` are those that are not enforced and may bear on the attack.
    """

    damage: Distribution
    slain: Distribution
    destroy_chance: float
    samples: int | None
    applied: tuple[str, ...]
    notes: tuple[str, ...]
    left_out: tuple[LeftOut, ...] = ()

    @property
    def exact(self) -> bool:
        return self.samples is None and not self.left_out

    def to_json(self) -> dict[str, object]:
        return {
            "mean": self.damage.mean,
            "distribution": self.damage.chances,
            "mean_slain": self.slain.mean,
            "slain": self.slain.chances,
            "destroy_chance": self.destroy_chance,
            "exact": self.exact,
            "samples": self.samples,
            "applied": list(self.applied),
            "notes": list(self.notes),
            "left_out": [ability._asdict() for ability in self.left_out],
        }


def duel_odds(duel: Duel) -> DuelOdds:
    """The exact odds; or, if an ability steps in while the dice are rolled, sampled ones.

    It raises `UnenforcedError` if an ability that is not enforced may bear on them, unless `bare`.
    """
    scene, notes = prepare(duel)
    if names := scene.attack.intervening():
        notes.append(
            f"{listed(names)} cannot be worked out exactly, so these figures come from "
            f"{SAMPLES:,} rolled attacks."
        )
        return _odds(duel, scene, *sample(scene, SAMPLES), SAMPLES, notes)
    exact = _exact(scene)
    return _odds(duel, scene, exact.damage, exact.slain, None, notes)


def effects_on_offer(duel: Duel) -> tuple[list[Effect], list[Effect]]:
    """What could go in the attacker's `effects`, and in the defender's."""
    scene = set_scene(duel)
    return effects_for(scene, scene.attacker), effects_for(scene, scene.defender)


def prepare(duel: Duel) -> tuple[Scene, list[str]]:
    """The scene with all that was asked for in force, and notes on what plays no part."""
    scene = set_scene(duel)
    if not scene.weapons:
        kind = "ranged" if duel.shooting else "melee"
        raise BadInputError(f"{duel.attacker.unit.name} has no {kind} weapons.")
    effects = [
        *_chosen(scene, scene.attacker, duel.attacker),
        *_chosen(scene, scene.defender, duel.defender),
    ]
    scene.state.begin_effects(source for effect in effects for source in effect.sources)
    own = [
        *_add_own_modifiers(scene, scene.attacker, duel.attacker),
        *_add_own_modifiers(scene, scene.defender, duel.defender),
    ]
    if not duel.bare and (unenforced := _left_out(duel)):
        raise UnenforcedError(unenforced)
    notes = [*_leave_out_swapped_dice(scene), *_idle_switches(duel, scene, effects)]
    return scene, [*notes, *_missed_by_companions(scene, own)]


def _left_out(duel: Duel) -> tuple[LeftOut, ...]:
    return left_out(duel.attacker.unit, duel.defender.unit, duel.shooting)


def _add_own_modifiers(scene: Scene, unit: Unit, side: Combatant) -> list[tuple[str, Rule]]:
    if len(side.modifiers) > MOST_MODIFIERS:
        raise BadInputError(f"The limit is {MOST_MODIFIERS} modifiers for a unit.")
    rules = [as_rule(each, scene.weapons, unit is scene.attacker) for each in side.modifiers]
    for name, rule in rules:
        impose(scene.state, unit, name, rule)
    return rules


def _missed_by_companions(scene: Scene, own: list[tuple[str, Rule]]) -> Iterator[str]:
    companions = listed(weapon.name for weapon in scene.weapons if weapon.companion)
    for name, rule in own:
        if companions and rule.weapons == NOT_COMPANIONS:
            yield f"Being Companion, {companions} gets nothing from {name} unless you name it."


def _leave_out_swapped_dice(scene: Scene) -> list[str]:
    state, swaps = scene.state, scene.attack.swapping_dice()
    if swaps:
        state.passives = tuple(source for source in state.passives if source not in swaps)
        state.reindex()
    names = dict.fromkeys(source.held.name for source in swaps)
    return [f"{name} is left out: it swaps dice as a player sees fit." for name in names]


def _chosen(scene: Scene, unit: Unit, side: Combatant) -> list[Effect]:
    on_offer = effects_for(scene, unit) if side.effects else []
    kind = f"effect for {side.unit.name} in this duel"
    by_key = {effect.key: effect for effect in on_offer}
    keys = (
        name if name in by_key else resolve_name(name, by_key, lambda key: [key], kind)
        for name in side.effects
    )
    chosen = [by_key[key] for key in dict.fromkeys(keys)]
    taken = {*scene.state.players[unit.player].picked, *(effect.held for effect in chosen)}
    for origin in (Origin.REGIMENT_ABILITY, Origin.ENHANCEMENT):
        rivals = sorted(held.name for held in taken if held.optional and held.origin is origin)
        if len(rivals) > 1:
            option = origin.replace("_", " ")
            raise BadInputError(f"An army takes one {option}, not {listed(rivals)}.")
    return chosen


def _idle_switches(duel: Duel, scene: Scene, effects: list[Effect]) -> Iterator[str]:
    """A note on each thing that was asked for and plays no part."""
    if duel.cover and not _in_cover(scene):
        yield f"{duel.defender.unit.name} gets no Cover, as it has Fly or has charged."
    for unit in (scene.attacker, scene.defender):
        wanted = [effect.held for effect in effects if effect.player == unit.player]
        for held in dict.fromkeys((*scene.state.players[unit.player].picked, *wanted)):
            if held.name not in _applied(scene):
                keys = [e.key for e in effects_for(scene, unit) if e.held is held]
                unless = f", unless you add the effect {listed(keys, 'or')}"
                helps = bool(keys) and held not in wanted
                yield f"{held.name} changes nothing here{unless * helps}."


def _in_cover(scene: Scene) -> bool:
    return cover(scene.state, scene.attacker, scene.defender)[0]


def _applied(scene: Scene) -> tuple[str, ...]:
    names = (*modifying(scene), *scene.attack.rerolling(), *scene.attack.intervening())
    return tuple(name for name in dict.fromkeys(names) if name != "Cover" or _in_cover(scene))


def _exact(scene: Scene) -> AttackOdds:
    units = scene.attacker, scene.defender
    covered = _in_cover(scene)
    return unit_odds(scene.state, *units, scene.shooting, all_in_range=True, in_cover=covered)


def _odds(
    duel: Duel,
    scene: Scene,
    damage: Distribution,
    slain: Distribution,
    samples: int | None,
    notes: list[str],
) -> DuelOdds:
    destroyed = slain.at_least(len(scene.defender.alive))
    return DuelOdds(
        damage, slain, destroyed, samples, _applied(scene), tuple(notes), _left_out(duel)
    )
