"""The odds of one whole unit attacking another, with their abilities."""

from collections.abc import Iterator
from dataclasses import dataclass

from spearhead.engine.ability import Origin
from spearhead.engine.language import listed
from spearhead.engine.unit import Unit
from spearhead.errors import BadInputError
from spearhead.names import resolve_name
from spearhead.odds.attacks import AttackOdds
from spearhead.odds.bearing import modifying
from spearhead.odds.distribution import Distribution
from spearhead.odds.effects import Effect, effects_for
from spearhead.odds.lookup import Listed, find_unit, units_of
from spearhead.odds.sampling import sample
from spearhead.odds.scene import Combatant, Duel, Scene, set_scene
from spearhead.odds.units import unit_odds
from spearhead.rules.attack_profile import cover

__all__ = [
    "Combatant",
    "Duel",
    "DuelOdds",
    "Effect",
    "Listed",
    "duel_odds",
    "effects_on_offer",
    "find_unit",
    "rolled_odds",
    "units_of",
]

SAMPLES = 4000


@dataclass(frozen=True)
class DuelOdds:
    """`damage` is after wards, and includes any that is wasted. `samples` is None if exact.

    `applied` names the abilities that played a part, beyond those printed on the weapons.
    """

    damage: Distribution
    slain: Distribution
    destroy_chance: float
    samples: int | None
    applied: tuple[str, ...]
    notes: tuple[str, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "mean": self.damage.mean,
            "distribution": self.damage.chances,
            "mean_slain": self.slain.mean,
            "slain": self.slain.chances,
            "destroy_chance": self.destroy_chance,
            "exact": self.samples is None,
            "samples": self.samples,
            "applied": list(self.applied),
            "notes": list(self.notes),
        }


def duel_odds(duel: Duel) -> DuelOdds:
    """The exact odds; or, if an ability steps in while the dice are rolled, sampled ones."""
    scene, notes = prepare(duel)
    if names := scene.attack.intervening():
        notes.append(
            f"{listed(names)} cannot be worked out exactly, so these figures come from "
            f"{SAMPLES:,} rolled attacks."
        )
        return _odds(scene, *sample(scene, SAMPLES), SAMPLES, notes)
    exact = _exact(scene)
    return _odds(scene, exact.damage, exact.slain, None, notes)


def rolled_odds(duel: Duel, samples: int = SAMPLES, seed: int = 0) -> DuelOdds:
    """The odds as found by having the engine roll the attacks this many times."""
    scene, notes = prepare(duel)
    return _odds(scene, *sample(scene, samples, seed), samples, notes)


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
    return scene, [*_leave_out_swapped_dice(scene), *_idle_switches(duel, scene, effects)]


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
        rivals = sorted(held.name for held in taken if held.origin is origin)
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
    scene: Scene, damage: Distribution, slain: Distribution, samples: int | None, notes: list[str]
) -> DuelOdds:
    destroyed = slain.at_least(len(scene.defender.alive))
    return DuelOdds(damage, slain, destroyed, samples, _applied(scene), tuple(notes))
