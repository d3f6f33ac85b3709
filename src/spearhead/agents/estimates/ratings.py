"""What a unit can do and what it is worth, from its printed warscroll."""

from collections import Counter
from functools import lru_cache
from math import exp, sqrt

from spearhead.engine import keywords as kw
from spearhead.engine.army import ModelProfile
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Warscroll, Weapon
from spearhead.odds.means import printed_mean
from spearhead.odds.steps import passes
from spearhead.rules.characteristics import has_keyword

_TYPICAL_SAVE = 4
_PACKING = 1.15  # How much more room a block of models takes than their bases do.
_GUN_LINE = 2  # A unit whose shooting does this many times its melee damage is a gun line.
_MOST_REMEMBERED = 4096


@lru_cache(maxsize=_MOST_REMEMBERED)
def printed_damage(weapon: Weapon) -> float:
    """One model's mean damage to a typical target, after charging."""
    if not weapon.hit:  # An ability takes the place of its attack sequence.
        return weapon.attacks.mean / 2
    return printed_mean(weapon, _TYPICAL_SAVE, charged=not weapon.ranged)


def _total_of(damages: list[tuple[Weapon, float]]) -> float:
    """The sum of the weapons' damage, counting only the best profile of each."""
    best: dict[str, float] = {}
    for weapon, damage in damages:
        name = weapon.profile_of or weapon.key
        best[name] = max(damage, best.get(name, 0.0))
    return sum(best.values())


class Rating:
    """A unit at full strength. `worth` is in points, of which an army has about 35.

    As a compact block it covers a disc of `radius`, with its models' centres within `spread`.
    """

    def __init__(self, scroll: Warscroll, roster: tuple[ModelProfile, ...]) -> None:
        self.weapons = Counter(weapon for model in roster for weapon in model.weapons)
        self.range = max((weapon.range or 0 for weapon in self.weapons), default=0)
        self.shoots_in_combat = any(kw.SHOOT_IN_COMBAT in w.abilities for w in self.weapons)
        self.hero = kw.HERO in scroll.keywords
        abilities = (ability for weapon in self.weapons for ability in weapon.abilities)
        self.heeds_charges = any(kw.CHARGE.lower() in ability.lower() for ability in abilities)
        self.health = scroll.health * len(roster)
        bodies = [model.at(0, 0, 0) for model in roster]
        area = sum(body.long * body.short for body in bodies)
        self.base = sqrt(area / len(bodies))
        self.radius = sqrt(area) * (_PACKING if len(bodies) > 1 else 1)
        self.spread = self.radius - self.base
        self._by_model = [
            [
                _total_of([(w, printed_damage(w)) for w in m.weapons if w.ranged == ranged])
                for m in roster
            ]
            for ranged in (False, True)
        ]
        self.melee = self._output(ranged=False)
        self.shooting = self._output(ranged=True)
        self.gun_line = self.shooting > _GUN_LINE * self.melee
        toughness = self.health / (1 - passes(scroll.save + 1)) / (1 - passes(scroll.ward or 7))
        fighting = sqrt((self.melee + 1.3 * self.shooting) * toughness)
        self.worth = fighting + 0.15 * scroll.control * len(roster) + 1 + self.hero

    def strength(self, alive: tuple[int, ...], ranged: bool) -> float:
        """The share of its melee or shooting damage that these of its models deal."""
        damages = self._by_model[ranged]
        if not (self.shooting if ranged else self.melee):
            return 0.0
        if len(alive) == len(damages):
            return 1.0
        return sum([damages[number] for number in alive]) / sum(damages)

    def _output(self, ranged: bool) -> float:
        weapons = self.weapons.items()
        return _total_of([(w, n * printed_damage(w)) for w, n in weapons if w.ranged == ranged])


_rated = lru_cache(maxsize=_MOST_REMEMBERED)(Rating)
# Hashing a roster is slow, so it is looked up by identity. Keeping it here keeps its id its own.
_by_roster: dict[int, tuple[tuple[ModelProfile, ...], Rating]] = {}


def rating(unit: Unit) -> Rating:
    known = _by_roster.get(id(unit.roster))
    if known is None:
        if len(_by_roster) > _MOST_REMEMBERED:
            _by_roster.clear()
        known = _by_roster[id(unit.roster)] = unit.roster, _rated(unit.warscroll, unit.roster)
    return known[1]


def health_left(unit: Unit) -> int:
    return max(1, unit.warscroll.health * len(unit.alive) - unit.damage)


def comes_back(state: State, unit: Unit) -> bool:
    """Whether it can be replaced once it is destroyed."""
    return not (unit.replacement or unit.replaced) and has_keyword(state, unit, kw.REINFORCEMENTS)


def logistic(x: float) -> float:
    return 1 / (1 + exp(30.0 if x < -30 else -x))


def kill_chance(mean_damage: float, unit: Unit) -> float:
    return chance_of_dealing(mean_damage, health_left(unit))


def chance_of_dealing(mean_damage: float, points: int) -> float:
    if mean_damage <= 0:
        return 0.0
    return logistic((mean_damage - points + 0.3) / (0.75 * sqrt(mean_damage)))
