"""Turning a roster into an army's profile."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby

from pydantic import ValidationError

from spearhead.engine import keywords as kw
from spearhead.engine.battlefield import COVER, OBSCURING, UNSTABLE
from spearhead.engine.language import listed
from spearhead.engine.warscroll import PieceKind
from spearhead.errors import BadInputError
from spearhead.rosters.faction import Choice, RegimentOfRenown
from spearhead.rosters.imported.battle_damage import battle_damage
from spearhead.rosters.imported.implemented import SPARE_TERRAIN, is_implemented
from spearhead.rosters.imported.profile import (
    AbilityProfile,
    ArmyProfile,
    ModelsProfile,
    UnitProfile,
    WeaponProfile,
)
from spearhead.rosters.imported.summoning import in_parts
from spearhead.rosters.loadout import EquippedModel, equip
from spearhead.rosters.roster import GroupKind, Roster, RosterUnit
from spearhead.rosters.warscroll import AbilityText, Warscroll, Weapon

_ALLIANCES = ("Order", "Chaos", "Death", "Destruction")
_COMMAND_MODELS = (kw.CHAMPION, kw.STANDARD_BEARER, kw.MUSICIAN)
_TERRAIN_ABILITIES = (COVER, kw.IMPASSABLE, OBSCURING, kw.PLACE_OF_POWER, UNSTABLE)

# Inferred, for what the data leaves out.
_MODEL_BASE, _TERRAIN_BASE = (40.0, 40.0), (100.0, 100.0)
_NO_SAVE, _NO_HEALTH = 7, 99


def profile_of(roster: Roster, controls: bool = True) -> ArmyProfile:
    """A list need not be legal to play, but it needs a general, and every unit must be known."""
    if unknown := [unit.name for unit in (*roster.units, *roster.terrain) if not unit.profile]:
        missing = list(dict.fromkeys(unknown))
        raise BadInputError(f"This list cannot be played: the data has no {listed(missing, 'or')}.")
    if roster.general is None:
        raise BadInputError("This list cannot be played: it has no general.")
    try:
        return _army(roster, controls)
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(str(part) for part in (error.title, *fault["loc"][-1:]))
        raise BadInputError(f"This list cannot be played ({where}: {fault['msg']}).") from None


def _army(roster: Roster, controls: bool) -> ArmyProfile:
    choices = [pick.choice for pick in (*roster.formations, *roster.lores)]
    renowned = [group.renown for group in roster.groups if group.renown]
    extras: list[Choice | RegimentOfRenown] = [*choices, *renowned]
    abilities = [*roster.faction.battle_traits, *(a for extra in extras for a in extra.abilities)]
    manifestations = {scroll.name: scroll for extra in extras for scroll in extra.manifestations}
    units = [_unit(unit) for unit in (*roster.units, *_terrain(roster, abilities))]
    texts = _abilities(abilities)
    whole = (_unit(_alone(roster.units[0], scroll)) for scroll in manifestations.values())
    units += [in_parts(manifestation, texts) for manifestation in whole]
    places = count()
    groups = [(group.kind, tuple(next(places) for _ in group.units)) for group in roster.groups]
    general = next(place for place, unit in enumerate(roster.units) if unit.general)
    return ArmyProfile(
        name=f"{roster.faction.title} list",
        faction=roster.faction.name,
        alliance=next((name for name in _ALLIANCES if name in units[general].keywords), "None"),
        points=roster.points,
        points_limit=roster.points_limit,
        abilities=texts,
        units=tuple(units),
        general=general,
        regiments=tuple(places for kind, places in groups if kind is not GroupKind.AUXILIARY),
        controls=controls,
    )


def _alone(unit: RosterUnit, warscroll: Warscroll) -> RosterUnit:
    """A manifestation has no battle profile, so it borrows one to be equipped."""
    assert unit.profile is not None
    return RosterUnit(warscroll.name, replace(unit.profile, warscroll=warscroll))


def _terrain(roster: Roster, abilities: list[AbilityText]) -> list[RosterUnit]:
    """Some abilities set up more faction terrain than the list names."""
    for ability in filter(is_implemented, abilities):
        name, number = SPARE_TERRAIN.get(ability.name, ("", 0))
        for profile in roster.faction.terrain:
            if profile.name == name:
                return [RosterUnit(name, profile)] * number
    return list(roster.terrain)


def _abilities(abilities: Iterable[AbilityText]) -> tuple[AbilityProfile, ...]:
    return tuple(
        AbilityProfile.model_validate(each).model_copy(update={"enforced": is_implemented(each)})
        for each in dict.fromkeys(abilities)
    )


def _kind(scroll: Warscroll) -> PieceKind:
    kinds = (PieceKind.MANIFESTATION, PieceKind.FACTION_TERRAIN)
    return next((kind for kind in kinds if scroll.has(kind.upper())), PieceKind.UNIT)


def _unit(unit: RosterUnit) -> UnitProfile:
    assert unit.profile is not None
    scroll, kind = unit.profile.warscroll, _kind(unit.profile.warscroll)
    models = equip(unit).models[: None if kind is PieceKind.UNIT else 1]
    weapons = [w for w in dict.fromkeys(w for m in models for w in m.weapons) if _is_complete(w)]
    of_wargear = (ability for model in models for ability in model.abilities)
    enhancements = (ability for pick in unit.enhancements for ability in pick.choice.abilities)
    profile = UnitProfile(
        name=scroll.name,
        kind=kind,
        move=scroll.move or "0",
        health=scroll.health or _NO_HEALTH,
        save=scroll.save or _NO_SAVE,
        control=scroll.control or 0,
        ward=scroll.ward,
        banishment=scroll.banishment,
        keywords=tuple(dict.fromkeys(_keywords(scroll))),
        terrain_abilities=tuple(
            name for name in _TERRAIN_ABILITIES if name in scroll.terrain_rules
        ),
        weapons=tuple(map(WeaponProfile.model_validate, weapons)),
        abilities=_abilities([*scroll.abilities, *of_wargear, *enhancements]),
        models=tuple(_models(scroll, models, weapons)),
    )
    abilities = tuple(
        text.model_copy(update={"enforced": True}) if battle_damage(text, profile) else text
        for text in profile.abilities
    )
    return profile.model_copy(update={"abilities": abilities})


def _is_complete(weapon: Weapon) -> bool:
    """A weapon whose figures come from an ability is applied by hand, with that ability."""
    return None not in (weapon.attacks, weapon.hit, weapon.wound, weapon.damage)


def _keywords(scroll: Warscroll) -> Iterator[str]:
    """A keyword with a value also counts without it. Wards and command models are kept apart."""
    for printed in scroll.keywords:
        word = printed.title().replace("'S", "'s")
        plain = word.partition(" (")[0]
        if plain not in ("Ward", *_COMMAND_MODELS):
            yield from (plain, word)


def _command_models(scroll: Warscroll, size: int) -> Iterator[str]:
    for role in _COMMAND_MODELS:
        if scroll.has(role.upper()):
            yield from [role] * (size // (scroll.keyword_value(role.upper()) or size))


def _models(
    scroll: Warscroll, models: tuple[EquippedModel, ...], weapons: list[Weapon]
) -> Iterator[ModelsProfile]:
    roles = _command_models(scroll, len(models))
    base = _TERRAIN_BASE if _kind(scroll) is PieceKind.FACTION_TERRAIN else _MODEL_BASE
    named = [(next(roles, model.name * (len(scroll.models) > 1)), model) for model in models]
    for (name, model), alike in groupby(named):
        sides = model.base_mm or base
        yield ModelsProfile(
            number=len(list(alike)),
            name=name,
            base_mm=(max(sides), min(sides)),
            weapons=tuple(place for place, weapon in enumerate(weapons) if weapon in model.weapons),
        )
