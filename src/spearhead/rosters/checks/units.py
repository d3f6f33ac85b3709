"""Reinforced and Unique units, wargear, and the notes of each battle profile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from spearhead.rosters.checks.places import Placed, allowed_in_any_season, army_place, place_units
from spearhead.rosters.faction import BattleProfile
from spearhead.rosters.loadout import equip
from spearhead.rosters.notes import Member, Notes, Place
from spearhead.rosters.roster import Finding, GroupKind, Roster, Rule
from spearhead.rosters.text import key_without_season, tidy


def check_reinforcements(roster: Roster) -> Iterator[Finding]:
    for each in _own_units(roster):
        unit, size = each.unit, each.profile.warscroll.size
        if unit.listed_models not in (None, size * 2 if unit.reinforced else size):
            yield Finding(
                Rule.REINFORCED,
                f"{unit.name} has {unit.listed_models} models, but its unit size is {size}, "
                "which reinforcing doubles.",
            )
        if unit.reinforced and (reason := _why_not_reinforced(each.profile)):
            yield Finding(Rule.REINFORCED, f"{unit.name} cannot be reinforced: {reason}.")


def check_unique_units(roster: Roster) -> Iterator[Finding]:
    names = [unit.profile.name for unit in roster.units if unit.profile and unit.has("UNIQUE")]
    counts = Counter(map(key_without_season, names))
    for name in names:
        if (count := counts.pop(key_without_season(name), 0)) > 1:
            yield Finding(Rule.UNIQUE, f"{name} is Unique, but is in the army {count} times.")


def check_wargear(roster: Roster) -> Iterator[Finding]:
    for unit in roster.units:
        for name in equip(unit).refused:
            yield Finding(Rule.WARGEAR, f"Too many models of {unit.name} have {name}.")


def check_profile_notes(roster: Roster) -> Iterator[Finding]:
    for each in _own_units(roster):
        if each.group.kind is GroupKind.AUXILIARY:
            # The limits of a regiment do not bind the auxiliary units.
            each = replace(each, place=replace(each.place, regiment=()))
        errors = each.profile.notes.applying("error", each.place)
        messages = [f"{each.unit.name}: {tidy(error.value)}" for error in errors]
        for message in messages or _excesses(each):
            yield Finding(Rule.PROFILE_NOTES, message)


def check_compulsory_units(roster: Roster) -> Iterator[Finding]:
    placed = place_units(roster)
    army = placed[0].place.army if placed else ()
    places: list[tuple[Place, tuple[str, ...], str]]
    places = [(replace(army_place(roster), army=army), ("roster",), "The army")]
    places += [
        (each.place, ("force", "parent"), f"The regiment of {each.unit.name}")
        for each in placed
        if each.leads
    ]
    for place, scopes, holder in places:
        # A seasonal warscroll stands in for the ordinary one, and the other way round.
        held = place.members(scopes[0])
        met = {key_without_season(each.profile.name) for each in placed if each.place.unit in held}
        for profile in roster.faction.units:
            name = key_without_season(profile.name)
            if name not in met and _is_compulsory(profile, place, scopes):
                met.add(name)
                yield Finding(Rule.PROFILE_NOTES, f"{holder} must include {profile.name}.")


def check_availability(roster: Roster) -> Iterator[Finding]:
    """Seasons and Legends are no part of the core rules, so they give warnings."""
    for each in _own_units(roster):
        if each.unit.has("LEGENDS"):
            yield Finding(Rule.SEASON, f"{each.unit.name} is a Legends unit.", warning=True)
    if roster.season is None:
        return
    offers: list[tuple[str, tuple[Notes, ...], Place]]
    offers = [(each.unit.name, (each.profile.notes,), each.place) for each in _own_units(roster)]
    offers += [
        (pick.choice.name, pick.choice.notes, each.place.within(*each.profile.tags))
        for each in _own_units(roster)
        for pick in each.unit.enhancements
    ]
    offers += [
        (pick.choice.name, pick.choice.notes, army_place(roster))
        for pick in (*roster.formations, *roster.lores)
    ]
    for name, notes, place in offers:
        in_season = all(each.allow(place) for each in notes)
        if not in_season and allowed_in_any_season(notes, place, roster):
            yield Finding(Rule.SEASON, f"{name} is not part of {roster.season}.", warning=True)


def _own_units(roster: Roster) -> list[Placed]:
    return [each for each in place_units(roster) if each.group.kind is not GroupKind.RENOWN]


def _why_not_reinforced(profile: BattleProfile) -> str | None:
    if profile.warscroll.has("UNIQUE"):
        return "it is Unique"
    if profile.warscroll.size == 1:
        return "its unit size is 1"
    return None if profile.can_reinforce else "its battle profile forbids that"


def _excesses(placed: Placed) -> Iterator[str]:
    notes, place = placed.profile.notes, placed.place
    for scope, most in notes.bounds("max", place):
        count = place.count(notes.tag, scope)
        repeats_unique = placed.unit.has("UNIQUE") and most == 1
        if count > most and not repeats_unique:
            leader = placed.group.units[0].name
            holder = "The army" if scope == "roster" else f"The regiment of {leader}"
            yield f"{holder}, as it stands, may hold {most} of {placed.profile.name}, not {count}."


def _is_compulsory(profile: BattleProfile, place: Place, scopes: tuple[str, ...]) -> bool:
    bounds = profile.notes.bounds("min", replace(place, unit=Member(set(profile.tags))))
    return any(scope in scopes and least > 0 for scope, least in bounds)
