"""The points limit, and prices that differ from the data's."""

from collections.abc import Iterator
from dataclasses import replace

from spearhead.rosters.roster import Finding, GroupKind, Roster, RosterUnit, Rule


def check_points_limit(roster: Roster) -> Iterator[Finding]:
    """The limit binds at the data's prices, and at the list's own, which may be newer."""
    limit = roster.points_limit
    assumed = "" if roster.stated_limit else " The list states no limit, so that one is assumed."

    def cost(listed: int, priced: int, most: float) -> str:
        if priced > most and priced != listed:
            return f"{priced} points at {roster.prices} ({listed} in the list)"
        return f"{listed} points"

    spent = max(roster.points, roster.stated_points or 0)
    if max(spent, roster.data_points) > limit:
        message = (
            f"The army costs {cost(spent, roster.data_points, limit)}, over the limit of {limit}."
        )
        yield Finding(Rule.POINTS_LIMIT, message + assumed)
    prices = [
        (unit.name, unit.points, unit.data_points)
        for group in roster.groups
        for unit in group.units
        if not group.renown
    ]
    prices += [
        (group.units[0].name, group.points, group.data_points)
        for group in roster.groups_of(GroupKind.RENOWN)
        if group.renown and len(group.units) == 1
    ]
    for name, listed, priced in prices:
        if 2 * max(listed, priced) > limit:
            message = f"{name} costs {cost(listed, priced, limit / 2)}, more than half of the limit"
            yield Finding(Rule.POINTS_LIMIT, f"{message} of {limit}.{assumed}")


def check_prices(roster: Roster) -> Iterator[Finding]:
    for unit in _priced_singly(roster):
        if unit.price_differs:
            cause = " Reinforcing a unit doubles its price." * _priced_unreinforced(unit)
            yield _warning(_differs(_which(roster, unit), unit.points, unit.data_points) + cause)
    # A typed list may give no prices at all, and then none is missing.
    has_prices = any(unit.listed_points for unit in roster.units)
    for unit in roster.units:
        if has_prices and unit.listed_points is None and unit.data_points:
            used = f"so the data's {unit.data_points} is used"
            yield _warning(f"{_which(roster, unit)} has no price in the list, {used}.")
    for difference in _other_differences(roster):
        yield _warning(_differs(*difference))
    if roster.stated_points not in (None, roster.points):
        yield _warning(
            f"The list states {roster.stated_points} points, "
            f"but its lines add up to {roster.points}."
        )
    all_known = all(unit.profile for unit in roster.units)
    if all_known and roster.points != roster.data_points <= roster.points_limit:
        extra = f", with {roster.surcharge} for its auxiliary units" if roster.surcharge else ""
        yield _warning(f"At {roster.prices} the army costs {roster.data_points} points{extra}.")


def differing_prices(roster: Roster) -> Iterator[tuple[str, int, int]]:
    for unit in _priced_singly(roster):
        if unit.profile and unit.price_differs:
            yield unit.profile.name, unit.points, unit.data_points
    yield from _other_differences(roster)


def _priced_singly(roster: Roster) -> list[RosterUnit]:
    units = (unit for group in roster.groups if not group.renown for unit in group.units)
    return [*units, *roster.terrain]


def _priced_unreinforced(unit: RosterUnit) -> bool:
    return unit.reinforced and not replace(unit, reinforced=False).price_differs


def _which(roster: Roster, unit: RosterUnit) -> str:
    """Its name, with what tells it from the list's other units of that name."""
    name = unit.profile.name if unit.profile else unit.name
    marks = ["reinforced"] if unit.reinforced else []
    if sum(each.profile == unit.profile for each in roster.units) > 1:
        marks += [
            f"unit {place} of {roster.label_of(group)}"
            for group in roster.groups
            for place, each in enumerate(group.units, 1)
            if each is unit
        ]
    return f"{name} ({', '.join(marks)})" if marks else name


def _differs(name: str, listed: int, priced: int) -> str:
    return f"{name} costs {listed} in the list and {priced} in the data."


def _other_differences(roster: Roster) -> Iterator[tuple[str, int, int]]:
    for group in roster.groups:
        if group.renown and group.points != group.data_points:
            yield group.renown.name, group.points, group.data_points
    enhancements = [pick for unit in _priced_singly(roster) for pick in unit.enhancements]
    for pick in (*roster.formations, *roster.lores, *enhancements):
        if pick.listed_points is not None and pick.listed_points != pick.choice.points:
            yield pick.choice.name, pick.listed_points, pick.choice.points


def _warning(message: str) -> Finding:
    return Finding(Rule.POINTS, message, warning=True)
