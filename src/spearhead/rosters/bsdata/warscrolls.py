"""Reading a unit's entry as a warscroll and a battle profile."""

import re
from collections.abc import Iterator
from dataclasses import replace

from spearhead.errors import BadInputError
from spearhead.rosters.bsdata import profiles
from spearhead.rosters.bsdata.entries import Entry
from spearhead.rosters.bsdata.files import name_of
from spearhead.rosters.faction import BattleProfile
from spearhead.rosters.notes import HERO_OPTION, OPTION, Notes, Place
from spearhead.rosters.text import tidy
from spearhead.rosters.warscroll import Model, Wargear, Warscroll

MAX_MODELS = 200

_COMMAND_MODELS = ("Command Models", "Champion", "Musician", "Standard Bearer")


def read_battle_profile(unit: Entry, place: Place) -> BattleProfile:
    notes = unit.notes()
    warscroll = read_warscroll(unit)
    for modifier in notes.applying("name", place):
        if modifier.action == "set":
            warscroll = _renamed(warscroll, tidy(modifier.value))
    keywords = {unit.index.tag(link.get("targetId", "")) for link in unit.parts("categoryLinks")}
    options = unit.entries()
    return BattleProfile(
        warscroll=warscroll,
        points=unit.points(place),
        can_reinforce=any(option.name == "Reinforced" for option in options),
        regiment_options=tuple(dict.fromkeys(_regiment_options(unit, notes))),
        enhancement_kinds=tuple(kind.name for kind in enhancement_kinds(unit)),
        tags=frozenset(unit.ids | keywords),
        notes=notes,
    )


def enhancement_kinds(unit: Entry) -> list[Entry]:
    """The groups that the faction's link offers; the warscroll's own groups are wargear."""
    own = {element for box in unit.target for element in box}
    return [each for each in unit.entries() if each.type == "group" and each.link not in own]


def read_warscroll(unit: Entry) -> Warscroll:
    kinds = {kind.link for kind in enhancement_kinds(unit)}
    parts = [part for part in unit.entries() if part.link not in kinds]
    models = list(_models(parts))
    values = _characteristics(unit, *models)
    rules = [rule for rule in unit.info("rule") if name_of(rule) != "Base Size"]
    keywords = tuple(dict.fromkeys(name_of(link).upper() for link in unit.parts("categoryLinks")))
    return Warscroll(
        name=unit.name,
        move=profiles.dice(values.get("Move", "")),
        health=profiles.number(values.get("Health", "")),
        save=profiles.number(values.get("Save", "")),
        control=profiles.number(values.get("Control", "")),
        banishment=profiles.number(values.get("Banishment", "")),
        keywords=keywords,
        models=tuple(_model(model, unit) for model in models)
        or (Model(unit.name, 1, profiles.bases(unit), tuple(_wargear(parts, unit))),),
        abilities=tuple(
            dict.fromkeys(each for part in (unit, *models) for each in profiles.abilities(part))
        ),
        terrain_rules="\n".join(map(profiles.prose, rules))
        if "FACTION TERRAIN" in keywords
        else "",
    )


def _renamed(warscroll: Warscroll, name: str) -> Warscroll:
    """A second battle profile can field a warscroll below its size: "Name (2 Models)"."""
    size = re.search(r"\((\d{1,2}) models?\)", name.lower())
    if size and len(warscroll.models) == 1:
        return replace(
            warscroll, name=name, models=(replace(warscroll.models[0], count=int(size[1])),)
        )
    return replace(warscroll, name=name)


def _regiment_options(unit: Entry, notes: Notes) -> Iterator[str]:
    for modifier in notes.modifiers:
        if modifier.action == "add" and modifier.value in (OPTION, HERO_OPTION):
            admitted = unit.index.known(modifier.affects)
            yield modifier.affects if admitted is None else name_of(admitted)


def _characteristics(*entries: Entry) -> dict[str, str]:
    for entry in entries:
        for profile in entry.info("profile"):
            if profile.get("typeName") in ("Unit", "Manifestation"):
                return profiles.characteristics(profile)
    return {}


def _models(parts: list[Entry]) -> Iterator[Entry]:
    for part in parts:
        if part.type == "model":
            yield part
        elif part.type == "group":
            yield from _models(part.entries())


def _model(model: Entry, unit: Entry) -> Model:
    wargear = list(_wargear(model.entries(), unit))
    if weapons := profiles.weapons(model):
        wargear.append(Wargear(model.name, weapons, standard=True))
    count = model.limit("min", "parent", *unit.ids)
    if not 0 <= (count or 0) <= MAX_MODELS:
        raise BadInputError(f"The data gives {unit.name} {count} models; the most is {MAX_MODELS}.")
    bases = profiles.bases(model) or profiles.bases(unit)
    return Model(model.name, 1 if count is None else count, bases, tuple(wargear))


def _wargear(parts: list[Entry], unit: Entry) -> Iterator[Wargear]:
    parts = [part for part in parts if part.name not in (*_COMMAND_MODELS, "Reinforced")]
    for part in parts:
        if part.type != "group":
            yield _item(part, unit, _is_carried(part), _displaced(part, parts))
        elif part.limit("max", "parent") == 1:
            yield from _alternatives(part, unit, parts)
        else:
            yield from _wargear(part.entries(), unit)


def _alternatives(group: Entry, unit: Entry, siblings: list[Entry]) -> Iterator[Wargear]:
    """A group from which each model takes one item, or at most one."""
    options = [option for option in group.entries() if option.name not in _COMMAND_MODELS]
    default = group.target.get("defaultSelectionEntryId")
    likeliest = sorted(
        options, key=lambda option: (default not in option.ids, _most(option, unit) is not None)
    )
    for option in options:
        rivals = tuple(other.name for other in options if other is not option)
        standard = _is_carried(group) and option is likeliest[0]
        yield _item(option, unit, standard, rivals + _displaced(option, siblings))


def _item(entry: Entry, unit: Entry, standard: bool, replaces: tuple[str, ...]) -> Wargear:
    contents = [item for item in _wargear(entry.entries(), unit) if item.standard]
    return Wargear(
        name=entry.name,
        weapons=profiles.weapons(entry) + tuple(w for item in contents for w in item.weapons),
        abilities=profiles.abilities(entry) + tuple(a for item in contents for a in item.abilities),
        standard=standard,
        replaces=replaces,
        most=_most(entry, unit),
    )


def _is_carried(entry: Entry) -> bool:
    return bool(entry.limit("min", "parent"))


def _most(entry: Entry, unit: Entry) -> int | None:
    most = entry.limit("max", "root-entry", "unit", *unit.ids)
    return most if most and most > 0 else None


def _displaced(option: Entry, siblings: list[Entry]) -> tuple[str, ...]:
    """The standard wargear that the data hides, or stops requiring, once an option is taken."""
    ids = option.ids
    return tuple(
        other.name
        for other in siblings
        if other is not option
        and _is_carried(other)
        and any(
            condition.get("childId") in ids and condition.get("type") != "lessThan"
            for modifier in other.parts("modifiers", "modifierGroups")
            for condition in modifier.iter("condition")
        )
    )
