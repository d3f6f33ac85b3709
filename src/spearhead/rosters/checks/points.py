"""The points limit, and prices that differ from the data's."""

from collections.abc import Iterator

from spearhead.rosters.roster import Finding, GroupKind, Roster, Rule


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
    for name, listed, priced in differing_prices(roster):
        yield _warning(f"{name} costs {listed} in the list and {priced} in the data.")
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
