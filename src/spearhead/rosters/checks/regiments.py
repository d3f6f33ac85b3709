"""Regiments, the general, auxiliary units and Regiments of Renown."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from spearhead.rosters.checks.options import admits, overfilled
from spearhead.rosters.checks.places import (
    Placed,
    allowed_in_any_season,
    place_units,
    under_official_options,
)
from spearhead.rosters.notes import HERO_OPTION, OPTION, Place
from spearhead.rosters.roster import Finding, Group, GroupKind, Roster, RosterUnit, Rule
from spearhead.rosters.text import key

MAX_REGIMENTS = 5
MAX_FOLLOWERS = 3


def check_regiment_count(roster: Roster) -> Iterator[Finding]:
    own = len(roster.groups_of(GroupKind.REGIMENT))
    total = own + len(roster.groups_of(GroupKind.RENOWN))
    if own == 0:
        yield Finding(Rule.REGIMENTS, "The army needs at least 1 regiment of its own.")
    if total > MAX_REGIMENTS:
        yield Finding(
            Rule.REGIMENTS, f"The army has {total} regiments; the most is {MAX_REGIMENTS}."
        )


def check_regiments(roster: Roster) -> Iterator[Finding]:
    placed = place_units(roster)
    for group in roster.groups_of(GroupKind.REGIMENT):
        leader = group.units[0]
        known = [each for each in placed if each.group is group]
        if leader.profile and not leader.has("HERO"):
            yield Finding(
                Rule.REGIMENTS, f"{leader.name} is not a Hero, so cannot lead a regiment."
            )
        elif leader.profile:
            yield from _check_size(roster, group, known[0].place)
            faults = list(_check_options(roster, known))
            if faults and not _allowed_by_parent(roster, group):
                yield from faults


def check_auxiliaries(roster: Roster) -> Iterator[Finding]:
    for each in place_units(roster):
        if each.group.kind is GroupKind.AUXILIARY and not _may_stand(roster, each):
            yield Finding(
                Rule.AUXILIARY,
                f"{each.unit.name} cannot be an auxiliary unit: "
                "its battle profile ties it to a regiment.",
            )


def check_general(roster: Roster) -> Iterator[Finding]:
    generals = [unit for unit in roster.units if unit.general]
    if not generals:
        yield Finding(
            Rule.GENERAL, "No general is marked. Put 'General' below a regiment's leader."
        )
    elif len(generals) > 1:
        names = ", ".join(unit.name for unit in generals)
        yield Finding(Rule.GENERAL, f"An army has 1 general, but the list marks {names}.")
    elif fault := _why_not_general(roster, generals[0]):
        yield Finding(Rule.GENERAL, f"{generals[0].name} cannot be the general: {fault}.")


def check_regiments_of_renown(roster: Roster) -> Iterator[Finding]:
    groups = roster.groups_of(GroupKind.RENOWN)
    taken = [group.renown for group in groups if group.renown]
    if len({each.name for each in taken}) > 1 or any(len(taken) > each.most for each in taken):
        yield Finding(Rule.RENOWN, f"The army has {len(taken)} of them, which is too many.")
    for group in groups:
        regiment = group.renown
        if regiment is None:
            yield Finding(Rule.RENOWN, f"{group.units[0].name} is in no named Regiment of Renown.")
            continue
        if not regiment.can_join:
            yield Finding(Rule.RENOWN, f"{regiment.name} cannot join {roster.faction.title}.")
        members = [each.name for each in regiment.members]
        listed = [unit.profile.name if unit.profile else unit.name for unit in group.units]
        if Counter(listed) != Counter(members) or any(unit.reinforced for unit in group.units):
            yield Finding(
                Rule.RENOWN, f"{regiment.name} holds exactly these units: {', '.join(members)}."
            )


def _check_size(roster: Roster, group: Group, place: Place) -> Iterator[Finding]:
    leader, *followers = group.units
    # With no general marked, any regiment might be the general's; that is reported once, apart.
    most = MAX_FOLLOWERS + (leader.general or roster.general is None)
    most += sum(
        modifier.times(Place(place.setting, unit=member))
        for modifier in roster.faction.regiment_notes.modifiers
        if modifier.action == "increment"
        for member in place.regiment
    )
    if len(followers) > most:
        yield Finding(
            Rule.REGIMENTS,
            f"The regiment of {leader.name} has {len(followers)} other units; the most is {most}.",
        )


def _check_options(roster: Roster, regiment: list[Placed]) -> Iterator[Finding]:
    leader, *followers = regiment
    name = leader.unit.name
    if not _may_stand(roster, leader):
        yield Finding(Rule.REGIMENT_OPTIONS, f"{name} cannot lead a regiment in this army.")
    official = leader.profile.official_options or ()
    judged = [each for each in followers if under_official_options(each, roster)]
    admitted = [
        each
        for each in followers
        if each not in judged and _may_stand(roster, each) and _is_admitted(each)
    ]
    for option in overfilled(official, [each.profile for each in judged]):
        message = f"The regiment of {name} has too many units for its option '{option}'."
        yield Finding(Rule.REGIMENT_OPTIONS, message)
    for each in followers:
        fits = each in judged and any(admits(option, each.profile) for option in official)
        if not fits and each not in admitted:
            options = ", ".join(official or leader.profile.regiment_options) or "none"
            yield Finding(
                Rule.REGIMENT_OPTIONS,
                f"{each.unit.name} cannot join the regiment of {name} (options: {options}).",
            )
    for role, notes in roster.faction.roles:
        count = sum(notes.tag in each.place.unit.tags for each in admitted)
        for scope, most in notes.bounds("max", leader.place):
            if scope == "force" and count > most > 0:
                yield Finding(
                    Rule.REGIMENT_OPTIONS,
                    f"The regiment of {name} has {count} {role} units; the most is {most}.",
                )


def _allowed_by_parent(roster: Roster, group: Group) -> bool:
    """An Army of Renown's Heroes keep their options, but the data's copies of them have gaps."""
    parent = roster.faction.parent
    originals = {key(each.name): each for each in parent.units} if parent else {}
    names = [key(unit.profile.name) for unit in group.units if unit.profile]
    if parent is None or not all(name in originals for name in names):
        return False
    units = tuple(RosterUnit(name, originals[name]) for name in names)
    alone = replace(roster, faction=parent, groups=(replace(group, units=units),))
    return not any(_check_options(alone, place_units(alone)))


def _may_stand(roster: Roster, placed: Placed) -> bool:
    return allowed_in_any_season((placed.profile.notes,), placed.place, roster)


def _is_admitted(follower: Placed) -> bool:
    """Notes that speak of the regiment decide; failing those, the leader's options do."""
    hiding = (each for each in follower.profile.notes.modifiers if each.field == "hidden")
    if any(modifier.value == "true" for modifier in hiding):
        return True
    return (HERO_OPTION if follower.unit.has("HERO") else OPTION) in follower.place.unit.tags


def _why_not_general(roster: Roster, general: RosterUnit) -> str | None:
    group = next(each for each in roster.groups if any(unit is general for unit in each.units))
    if group.kind is GroupKind.RENOWN:
        return "it is in a Regiment of Renown"
    if group.kind is GroupKind.AUXILIARY or group.units[0] is not general:
        return "it does not lead a regiment"
    if general.has("RESTRICT GENERAL"):
        return "its battle profile forbids that"
    own = (
        unit for each in roster.groups if each.kind is not GroupKind.RENOWN for unit in each.units
    )
    warmasters = [
        unit for unit in own if unit.has("WARMASTER") and not unit.has("RESTRICT GENERAL")
    ]
    if warmasters and general.profile and not general.has("WARMASTER"):
        return f"the army has a Warmaster, {warmasters[0].name}"
    return None
