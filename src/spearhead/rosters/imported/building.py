"""Turning an army's profile into an army."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from spearhead.abilities import at, stats
from spearhead.abilities.advanced.manifestations import multiple_parts
from spearhead.armies.validation import first_fault
from spearhead.dice import Dice
from spearhead.engine.ability import Ability, Passive
from spearhead.engine.army import Army, Composition, Entry, ModelProfile
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Use
from spearhead.engine.language import Step
from spearhead.engine.unit import Status
from spearhead.engine.warscroll import PieceKind, Warscroll, Weapon, slug
from spearhead.errors import BadInputError
from spearhead.rosters.imported import manual
from spearhead.rosters.imported.battle_damage import battle_damage
from spearhead.rosters.imported.grants import wings
from spearhead.rosters.imported.implemented import implementation
from spearhead.rosters.imported.profile import (
    AbilityProfile,
    ArmyProfile,
    UnitProfile,
    WeaponProfile,
)
from spearhead.rosters.imported.summoning import summons
from spearhead.rules import setting_up


@dataclass(frozen=True, eq=False)
class Wait(Step):
    """Hold back the units and pieces that have these places in the army."""

    places: tuple[int, ...]

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        own = [unit for unit in battle.state.units if unit.player == use.player]
        for place in self.places:
            setting_up.take_off(battle, own[place], Status.HELD_BACK)
        return done()

    def describe(self) -> str:
        return "hold back whatever only an ability can set up"


@lru_cache(maxsize=32)
def build_army(profile: ArmyProfile) -> Army:
    """The same profile always gives the same army, with the same id."""
    scrolls: dict[UnitProfile, Warscroll] = {}
    entries = []
    for place, unit in enumerate(profile.units):
        printed = unit.model_copy(update={"models": ()})
        if printed not in scrolls:
            key = _unique(slug(unit.name), [scroll.id for scroll in scrolls.values()])
            scrolls[printed] = _warscroll(profile, unit, key)
        models = tuple(_models(unit, scrolls[printed]))
        entries.append(Entry(scrolls[printed], models, general=place == profile.general))
    traits = _abilities(profile, profile.abilities, None)
    everything = [
        *traits,
        *(ability for scroll in scrolls.values() for ability in scroll.abilities),
    ]
    if profile.controls and any(map(manual.is_manual, everything)):
        traits = (*traits, manual.controls(everything))
    if profile.held_back:
        traits = (
            *traits,
            Passive("Set Up Later", at(stats.MUSTERED, Wait(profile.held_back), quiet=True)),
        )
    # A unit that an ability sets up stands alone, so as not to count as an auxiliary.
    alone = ((n,) for n in profile.held_back if profile.units[n].kind is PieceKind.UNIT)
    army = Army(
        profile.name,
        faction=profile.faction,
        alliance=profile.alliance,
        units=tuple(entries),
        battle_traits=traits,
        composition=Composition(profile.points, profile.points_limit, (*profile.regiments, *alone)),
        id=f"list-{sha256(profile.model_dump_json().encode()).hexdigest()[:10]}",
        profile=profile.model_dump(mode="json"),
    )
    if fault := first_fault(army):
        raise BadInputError(f"This list cannot be played ({fault}).")
    return army


def _unique(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if its key would otherwise be that of another."""
    keys = set(map(slug, taken))
    numbered = (f"{name}-{number}" for number in range(2, len(keys) + 3))
    return next(each for each in (name, *numbered) if slug(each) not in keys)


def _warscroll(army: ArmyProfile, unit: UnitProfile, key: str) -> Warscroll:
    move, (long, short) = Dice.parse(unit.move), unit.models[-1].base_mm
    return Warscroll(
        unit.name,
        move=move if move.count else move.plus,
        health=unit.health,
        save=unit.save,
        control=unit.control,
        ward=unit.ward,
        keywords=unit.keywords,
        base=long if long == short else (long, short),
        weapons=_weapons(unit.weapons),
        abilities=_abilities(army, unit.abilities, unit),
        kind=unit.kind,
        banishment=unit.banishment,
        terrain_abilities=unit.terrain_abilities,
        id=key,
    )


def _weapons(profiles: Iterable[WeaponProfile]) -> tuple[Weapon, ...]:
    weapons: list[Weapon] = []
    for row in profiles:
        name = _unique(row.name, (w.name for w in weapons if w.ranged == (row.range is not None)))
        figures = (Dice.parse(row.attacks), row.hit, row.wound, row.rend, Dice.parse(row.damage))
        weapons.append(Weapon(name, row.range, *figures, row.abilities))
    return tuple(weapons)


def _models(unit: UnitProfile, scroll: Warscroll) -> Iterator[ModelProfile]:
    for models in unit.models:
        base = tuple(sorted(set(models.base_mm), reverse=True))
        weapons = tuple(scroll.weapons[place] for place in models.weapons)
        yield from [
            ModelProfile(models.name, base, scroll.height_on(base[0]), weapons)
        ] * models.number


def _abilities(
    army: ArmyProfile, texts: Iterable[AbilityProfile], owner: UnitProfile | None
) -> tuple[Ability | Passive, ...]:
    manifestations = army.names(PieceKind.MANIFESTATION)
    built: list[Ability | Passive] = []
    if owner and owner.spread:
        built.append(multiple_parts(owner.spread))
        texts = [text for text in texts if text.name != built[0].name]
    for text in texts:
        name = _unique(text.name, [manual.CONTROLS, *(ability.name for ability in built)])
        text = text.model_copy(update={"name": name})
        ours = implementation(text, owner is not None) or summons(text, manifestations, owner)
        if owner and text.enforced:
            ours = ours or battle_damage(text, owner) or wings(text)
        built.append(ours or manual.by_hand(text, owner, army))
    return tuple(built)
