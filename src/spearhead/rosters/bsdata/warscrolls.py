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
from spearhead.rosters.warscroll import COMMAND_MODELS, Grant, Model, Wargear, Warscroll

MAX_MODELS = 200

_NOT_WARGEAR = ("Command Models", *COMMAND_MODELS, "Reinforced", "General")
_FORMS = re.compile(r"This unit comprises 1 of the following: (.+)\.")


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
    return [each for each in unit.entries() if each.type == "group" and not _is_own(each, unit)]


def _is_own(part: Entry, unit: Entry) -> bool:
    return any(part.link in box for box in unit.target)


def read_warscroll(unit: Entry) -> Warscroll:
    kinds = {kind.link for kind in enhancement_kinds(unit)}
    parts = [part for part in unit.entries() if part.link not in kinds and part.type != "unit"]
    models = list(_models(parts))
    options = [part for part in parts if _is_own(part, unit) and not any(_models([part]))]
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
        models=tuple(_model(model, unit, options) for model in models)
        or (Model(unit.name, 1, profiles.bases(unit), (*_wargear(parts, unit), *_built_in(unit))),),
        abilities=tuple(
            dict.fromkeys(each for part in (unit, *models) for each in profiles.abilities(part))
        ),
        terrain_rules="\n".join(map(profiles.prose, rules))
        if "FACTION TERRAIN" in keywords
        else "",
        nested=tuple(
            form for part in unit.entries() if part.type == "unit" for form in _forms(part)
        ),
    )


def _forms(unit: Entry) -> list[Warscroll]:
    """A warscroll, or one for each form that it lists. A form has the ability of its own name."""
    scroll = read_warscroll(unit)
    found = _FORMS.search("\n".join(map(profiles.prose, unit.info("rule"))))
    if not found:
        return [scroll]
    names = re.split(r", | or ", found[1])
    return [
        replace(
            scroll,
            abilities=tuple(a for a in scroll.abilities if a.name == name or a.name not in names),
        )
        for name in names
    ]


def grants(option: Entry) -> tuple[Grant, ...]:
    """The keywords that the data adds to a unit which takes an option or an enhancement."""
    found = []
    for modifier in option.parts("modifiers"):
        tests = list(modifier.iter("condition"))
        adds = (modifier.get("type"), modifier.get("field")) == ("add", "category")
        if adds and all(test.get("type") == "notInstanceOf" for test in tests):
            ids = (modifier.get("value", ""), *(test.get("childId", "") for test in tests))
            keyword, *unless = (_keyword(option, each) for each in ids)
            found += [Grant(keyword, tuple(unless))] * bool(keyword)
    return tuple(found)


def _keyword(entry: Entry, category: str) -> str:
    element = entry.index.known(category)
    return "" if element is None else name_of(element).upper()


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


def _model(model: Entry, unit: Entry, options: list[Entry]) -> Model:
    """`options` are those that the data gives to the unit as a whole."""
    wargear = [*_wargear(model.entries(), unit), *_wargear(options, unit), *_built_in(model)]
    count = model.limit("min", "parent", *unit.ids)
    if not 0 <= (count or 0) <= MAX_MODELS:
        raise BadInputError(f"The data gives {unit.name} {count} models; the most is {MAX_MODELS}.")
    bases = profiles.bases(model) or profiles.bases(unit)
    return Model(model.name, 1 if count is None else count, bases, _armed(wargear), _roles(model))


def _built_in(entry: Entry) -> list[Wargear]:
    weapons = profiles.weapons(entry)
    return [Wargear(entry.name, weapons, standard=True)] if weapons else []


def _armed(wargear: list[Wargear]) -> tuple[Wargear, ...]:
    """Where the data gives a model weapons only in its one option, it has the melee ones anyway."""
    if len(wargear) != 1 or wargear[0].standard:
        return tuple(wargear)
    own = [Wargear(w.name, (w,), standard=True) for w in wargear[0].weapons if w.range is None]
    return (*own, replace(wargear[0], replaces=tuple(item.name for item in own)))


def _roles(model: Entry) -> tuple[str, ...]:
    names = {name_of(link) for link in model.target.iter("entryLink")}
    return tuple(role for role in COMMAND_MODELS if role in names)


def _wargear(parts: list[Entry], unit: Entry) -> Iterator[Wargear]:
    parts = [part for part in parts if part.name not in _NOT_WARGEAR]
    for part in parts:
        if part.type != "group":
            yield _item(part, unit, _is_carried(part), _displaced(part, parts))
        elif part.limit("max", "parent") == 1:
            yield from _alternatives(part, unit, parts)
        else:
            yield from _wargear(part.entries(), unit)


def _alternatives(group: Entry, unit: Entry, siblings: list[Entry]) -> Iterator[Wargear]:
    """A group from which each model takes one item, or at most one."""
    options = [option for option in group.entries() if option.name not in _NOT_WARGEAR]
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
        least=max(entry.limit("min", *_unit_scopes(unit)) or 0, 0),
        role=_role(entry),
        grants=grants(entry),
    )


def _role(entry: Entry) -> str:
    """The command model for which the data raises an item's minimum."""
    notes = entry.notes()
    minimums = {limit.id for limit in notes.limits if limit.kind == "min"}
    tags = (
        condition.tag
        for modifier in notes.modifiers
        if modifier.field in minimums and (modifier.action, modifier.value) == ("set", "1")
        for condition in modifier.conditions
        if condition.kind == "atLeast"
    )
    return next((tag for tag in tags if tag in COMMAND_MODELS), "")


def _unit_scopes(unit: Entry) -> tuple[str, ...]:
    return ("root-entry", "unit", *unit.ids)


def _is_carried(entry: Entry) -> bool:
    return bool(entry.limit("min", "parent"))


def _most(entry: Entry, unit: Entry) -> int | None:
    most = entry.limit("max", *_unit_scopes(unit))
    return most if most and most > 0 else None


def _displaced(option: Entry, siblings: list[Entry]) -> tuple[str, ...]:
    """The standard wargear that the data hides, or stops requiring, once an option is taken."""
    ids = option.ids | ({_role(option)} - {""})
    return tuple(
        other.name
        for other in siblings
        if other is not option
        and _is_carried(other)
        and any(
            option.index.tag(condition.get("childId", "")) in ids
            and condition.get("type") != "lessThan"
            for modifier in other.parts("modifiers", "modifierGroups")
            for condition in modifier.iter("condition")
        )
    )
