"""An army: its units, model by model, and the abilities that it brings."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from spearhead.engine.ability import Ability, Held, Origin, Passive
from spearhead.engine.warscroll import BaseSize, Warscroll, Weapon, slug
from spearhead.errors import BadInputError
from spearhead.geometry import Body

_MM_PER_INCH = 25.4


@dataclass(frozen=True, slots=True)
class ModelProfile:
    """What one model is, wherever it stands."""

    name: str
    base_mm: tuple[float, ...]
    height: float
    weapons: tuple[Weapon, ...]

    def at(self, x: float, y: float, facing: int) -> Body:
        long, short = self.base_mm[0], self.base_mm[-1]
        return Body(x, y, facing, long / 2 / _MM_PER_INCH, short / 2 / _MM_PER_INCH, self.height)


class Models(NamedTuple):
    """Some alike models of a mixed unit. What is left out comes from the warscroll."""

    number: int
    weapons: tuple[str, ...] | None = None
    base: BaseSize | None = None
    name: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of an army's composition."""

    warscroll: Warscroll
    models: tuple[ModelProfile, ...]
    tokens: Mapping[str, int] = field(default_factory=dict)
    general: bool = False


def unit(
    warscroll: Warscroll, *models: int | Models, tokens: Mapping[str, int] | None = None
) -> Entry:
    """A unit of one model, of a number of models, or of several kinds of `Models`."""
    kinds = [Models(kind) if isinstance(kind, int) else kind for kind in models or (1,)]
    profiles = [_profile(warscroll, kind) for kind in kinds for _ in range(kind.number)]
    return Entry(warscroll, tuple(profiles), tokens or {})


def general(
    warscroll: Warscroll, *models: int | Models, tokens: Mapping[str, int] | None = None
) -> Entry:
    return replace(unit(warscroll, *models, tokens=tokens), general=True)


def _profile(warscroll: Warscroll, kind: Models) -> ModelProfile:
    printed = [weapon.name for weapon in warscroll.weapons]
    carried = printed if kind.weapons is None else kind.weapons
    for name in carried:
        if name not in printed:
            raise BadInputError(f"{warscroll.name}: weapons: its warscroll has no {name!r}.")
    base = kind.base or warscroll.base
    base_mm = base if isinstance(base, tuple) else (base,)
    weapons = tuple(weapon for weapon in warscroll.weapons if weapon.name in carried)
    return ModelProfile(kind.name, base_mm, warscroll.height_on(base_mm[0]), weapons)


class Composition(NamedTuple):
    """How a Matched Play army was built. A regiment lists its units' places, the leader first."""

    points: int
    points_limit: int
    regiments: tuple[tuple[int, ...], ...]


@dataclass(eq=False)
class Army:
    """Only a Matched Play army has a `composition`. An imported one is built from its `profile`."""

    name: str
    _: KW_ONLY
    faction: str
    alliance: str
    units: tuple[Entry, ...]
    battle_traits: tuple[Ability | Passive, ...] = ()
    regiment_abilities: tuple[Ability | Passive, ...] = ()
    enhancements: tuple[Ability | Passive, ...] = ()
    composition: Composition | None = None
    id: str = ""
    profile: Mapping[str, object] | None = None
    original: "Army | None" = None
    """What it was made from by `with_units`."""

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.name)

    def with_units(self, units: tuple[Entry, ...], places: Mapping[int, int]) -> "Army":
        """This army with other units. `places` gives the old place of each that it had before."""
        composition, new = self.composition, {old: place for place, old in places.items()}
        if composition:
            kept = (tuple(new[n] for n in each if n in new) for each in composition.regiments)
            composition = composition._replace(regiments=tuple(filter(None, kept)))
        return replace(self, units=units, composition=composition, original=self)

    @cached_property
    def warscrolls(self) -> tuple[Warscroll, ...]:
        return tuple(dict.fromkeys(entry.warscroll for entry in self.units))

    @cached_property
    def abilities(self) -> tuple[Held, ...]:
        """Every ability that the army could bring, whichever options its player picks."""
        of_army = [
            Held(ability, f"{self.id}/{slug(ability.name)}", origin)
            for origin, abilities in (
                (Origin.BATTLE_TRAIT, self.battle_traits),
                (Origin.REGIMENT_ABILITY, self.regiment_abilities),
                (Origin.ENHANCEMENT, self.enhancements),
            )
            for ability in abilities
        ]
        of_units = [
            Held(ability, f"{self.id}/{scroll.id}/{slug(ability.name)}", Origin.WARSCROLL, scroll)
            for scroll in self.warscrolls
            for ability in scroll.abilities
        ]
        return (*of_army, *of_units)
