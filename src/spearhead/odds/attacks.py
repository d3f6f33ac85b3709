"""The attack and damage sequences (Core Rules 17.0 and 18.0), in chances instead of dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from spearhead.errors import BadInputError
from spearhead.odds.distribution import Distribution
from spearhead.odds.profiles import AttackProfile, Crit, Quantity

MOST_DAMAGE = 20_000

_FACES = range(1, 7)
_LOWEST_SAVE = 2
_NOTHING = Distribution.certain(0)


@dataclass(frozen=True, slots=True)
class Target:
    """The unit that takes the damage. With `models` left out, it never runs out of them."""

    health: int = 1
    models: int | None = None
    allocated: int = 0

    def slain_by(self, damage: int) -> int:
        slain = (self.allocated + damage) // self.health
        return slain if self.models is None else min(slain, self.models)


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """What comes of some damage. `damage` is after wards, and includes any that is wasted."""

    damage: Distribution
    target: Target

    @property
    def slain(self) -> Distribution:
        return self.damage.mapped(self.target.slain_by)

    @property
    def destroy_chance(self) -> float | None:
        return None if self.target.models is None else self.slain.at_least(self.target.models)

    def to_json(self) -> dict[str, object]:
        slain = self.slain
        return {
            "mean": self.damage.mean,
            "distribution": self.damage.chances,
            "mean_slain": slain.mean,
            "slain": slain.chances,
            "destroy_chance": self.destroy_chance,
        }


def attack_odds(profiles: Sequence[AttackProfile], target: Target) -> AttackOdds:
    """The exact result of all these profiles attacking one unit."""
    most = sum(profile.most_damage for profile in profiles)
    if most > MOST_DAMAGE:
        raise BadInputError(
            f"These attacks could inflict {most:,} damage, but the limit is {MOST_DAMAGE:,}."
        )
    return AttackOdds(sum(map(_damage_of, profiles), _NOTHING), target)


def _damage_of(profile: AttackProfile) -> Distribution:
    """Each model rolls its own Attacks (Core Rules 26.0)."""
    return _rolled(profile.attacks).each_giving(_one_attack(profile)).repeated(profile.models)


def _one_attack(profile: AttackProfile) -> Distribution:
    """Works back from the end of the sequence: each name is the damage to expect from there."""
    warded = _chance(profile.ward, profile.ward_mod, lowest=1)
    saved = _chance(profile.save, min(1, profile.save_mod - profile.rend), _LOWEST_SAVE)
    wounds = _chance(profile.wound, _capped(profile.wound_mod), profile.lowest_wound)
    unsaved = _rolled(profile.damage).each_giving(Distribution.one_or_none(1 - warded))
    wound = Distribution.one_or_none(1 - saved).each_giving(unsaved)
    hit = Distribution.one_or_none(wounds).each_giving(wound)

    def after_hit_roll(face: int) -> Distribution:
        crit = profile.crit if face >= profile.crit_on else Crit.NONE
        # A critical hit can miss, and then only mortal damage comes of it.
        if crit is Crit.MORTAL:
            return unsaved
        if not _succeeds(face, profile.hit, _capped(profile.hit_mod), profile.lowest_hit):
            return _NOTHING
        if crit is Crit.HITS:
            return Distribution.of(profile.crit_hits).each_giving(hit)
        return wound if crit is Crit.AUTO_WOUND else hit

    return Distribution.any_of(map(after_hit_roll, _FACES))


def _rolled(quantity: Quantity) -> Distribution:
    return Distribution.of(quantity.dice).mapped(quantity.modified)


def _capped(modifier: int) -> int:
    return max(-1, min(1, modifier))


def _succeeds(face: int, needed: int, modifier: int, lowest: int) -> bool:
    return face >= lowest and max(1, face + modifier) >= needed


def _chance(needed: int | None, modifier: int, lowest: int) -> float:
    if needed is None:
        return 0
    return sum(_succeeds(face, needed, modifier, lowest) for face in _FACES) / len(_FACES)
