"""Setting a roster out in the terms that battle profile notes use."""

from dataclasses import dataclass, replace

from spearhead.rosters.faction import BattleProfile
from spearhead.rosters.notes import AUXILIARY, LEADER, REGIMENT, Member, Notes, Place
from spearhead.rosters.roster import Group, GroupKind, Roster, RosterUnit

_SETTINGS = {GroupKind.REGIMENT: REGIMENT, GroupKind.AUXILIARY: AUXILIARY, GroupKind.RENOWN: ""}


@dataclass(frozen=True, slots=True)
class Placed:
    """A unit that the data knows, and where it stands."""

    unit: RosterUnit
    profile: BattleProfile
    group: Group
    place: Place

    @property
    def leads(self) -> bool:
        return LEADER in self.place.unit.tags


def army_place(roster: Roster) -> Place:
    """The army as a whole, holding only what is not a unit."""
    picks = {pick.choice.notes[-1].tag for pick in (*roster.formations, *roster.lores)}
    features = (each.profile for each in roster.terrain if each.profile)
    army = [Member(picks={"Allow Legends", *picks}), *(Member(set(each.tags)) for each in features)]
    return Place(roster.faction.setting, army=army).within(roster.faction.season or "")


def place_units(roster: Roster) -> list[Placed]:
    whole = army_place(roster)
    army = list(whole.army)
    placed: list[Placed] = []
    for group in roster.groups:
        regiment: list[Member] = []
        place = replace(whole, regiment=regiment, army=army).within(_SETTINGS[group.kind])
        for position, unit in enumerate(group.units):
            if unit.profile:
                leads = position == 0 and group.kind is GroupKind.REGIMENT
                member = _member(unit, unit.profile, leads)
                regiment.append(member)
                army.append(member)
                placed.append(Placed(unit, unit.profile, group, replace(place, unit=member)))
    # A unit takes its own roles first, since a leader admits units by their roles.
    for each in placed:
        _change_tags(each, own=True)
    for each in placed:
        _change_tags(each, own=False)
    return placed


def own_units(roster: Roster) -> list[Placed]:
    return [each for each in place_units(roster) if each.group.kind is not GroupKind.RENOWN]


def under_official_options(placed: Placed, roster: Roster) -> bool:
    """Whether its leader's official options decide its place, and not the data's notes.

    Those still decide for a unit that is tied to one regiment, and so cannot be an auxiliary.
    """
    leader = placed.group.units[0].profile
    in_regiment = placed.group.kind is GroupKind.REGIMENT
    if not in_regiment or leader is None or leader.official_options is None:
        return False
    apart = replace(placed.place, regiment=()).without(REGIMENT).within(AUXILIARY)
    apart = replace(apart, unit=Member(set(placed.profile.tags)))
    return allowed_in_any_season((placed.profile.notes,), apart, roster)


def allowed_in_any_season(notes: tuple[Notes, ...], place: Place, roster: Roster) -> bool:
    seasons = roster.faction.seasons
    timeless = place.without(*seasons)
    return any(
        all(each.allow(timeless.within(season)) for each in notes) for season in seasons or ("",)
    )


def _member(unit: RosterUnit, profile: BattleProfile, leads: bool) -> Member:
    picks = {pick.choice.notes[-1].tag for pick in unit.enhancements}
    picks |= {"General"} if unit.general else set()
    picks |= {"Reinforced"} if unit.reinforced else set()
    return Member({*profile.tags, LEADER} if leads else set(profile.tags), picks)


def _change_tags(placed: Placed, own: bool) -> None:
    place = placed.place
    for modifier in placed.profile.notes.applying("category", place):
        if own == bool(modifier.affects):
            continue
        affected = [each for each in place.regiment if modifier.affects in each.tags]
        for member in [place.unit] if own else affected:
            if modifier.action == "add":
                member.tags.add(modifier.value)
            elif modifier.action == "remove":
                member.tags.discard(modifier.value)
