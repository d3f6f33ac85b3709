"""The points limit, and prices that differ from the data's."""

from collections.abc import Iterator

from spearhead.rosters.roster import Finding, GroupKind, Roster, Rule


def check_points_limit(roster: Roster) -> Iterator[Finding]:
    limit = roster.points_limit
    assumed = "" if roster.stated_limit else " The list states no limit, so that one is assumed."
    spent = max(roster.points, roster.stated_points or 0)
    if spent > limit:
        message = f"The army costs {spent} points, over the limit of {limit}.{assumed}"
        yield Finding(Rule.POINTS_LIMIT, message)
    prices = [(unit.name, unit.points) for unit in roster.units]
    prices += [
        (group.units[0].name, group.points)
        for group in roster.groups_of(GroupKind.RENOWN)
        if group.renown and len(group.units) == 1
    ]
    for name, points in prices:
        if 2 * points > limit:
            message = f"{name} costs {points} points, more than half of the limit of {limit}."
            yield Finding(Rule.POINTS_LIMIT, message + assumed)


def check_prices(roster: Roster) -> Iterator[Finding]:
    for name, listed, priced in _differing_prices(roster):
        yield _warning(f"{name} costs {listed} in the list and {priced} in the data.")
    if roster.stated_points not in (None, roster.points):
        yield _warning(
            f"The list states {roster.stated_points} points, "
            f"but its lines add up to {roster.points}."
        )
    if roster.data_points > roster.points_limit >= roster.points:
        yield _warning(
            f"At the data's prices the army costs {roster.data_points} points, "
            f"over the limit of {roster.points_limit}."
        )


def _differing_prices(roster: Roster) -> Iterator[tuple[str, int, int]]:
    for group in roster.groups:
        if group.renown and group.points != group.data_points:
            yield group.renown.name, group.points, group.data_points
    units = [unit for group in roster.groups if not group.renown for unit in group.units]
    for unit in (*units, *roster.terrain):
        apart = sum(each.choice.points for each in unit.enhancements if each.listed_points)
        if unit.profile and unit.points not in (unit.data_points, unit.data_points - apart):
            yield unit.profile.name, unit.points, unit.data_points
    enhancements = [pick for unit in units for pick in unit.enhancements]
    for pick in (*roster.formations, *roster.lores, *enhancements):
        if pick.listed_points is not None and pick.listed_points != pick.choice.points:
            yield pick.choice.name, pick.listed_points, pick.choice.points


def _warning(message: str) -> Finding:
    return Finding(Rule.POINTS, message, warning=True)
