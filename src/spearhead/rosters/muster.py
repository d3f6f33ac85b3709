"""Sorting units into regiments as a list names them."""

from dataclasses import replace

from spearhead.errors import BadInputError
from spearhead.names import same_name
from spearhead.rosters.faction import BattleProfile, RegimentOfRenown
from spearhead.rosters.lines import Heading, Line
from spearhead.rosters.roster import Group, GroupKind, RosterUnit
from spearhead.rosters.text import key, recase

MAX_UNITS = 100

_OPENS = {
    Heading.GENERALS_REGIMENT: GroupKind.REGIMENT,
    Heading.REGIMENT: GroupKind.REGIMENT,
    Heading.AUXILIARY: GroupKind.AUXILIARY,
    Heading.RENOWN: GroupKind.RENOWN,
}


class Muster:
    """The groups read so far. Listbot prints no headings: there, a Hero starts a regiment."""

    def __init__(self) -> None:
        self.heading: Heading | None = None
        self.unit: RosterUnit | None = None  # the one that the next lines may add to
        self._groups: list[Group] = []
        self._generals_regiment: int | None = None
        self._leader_marked = False

    @property
    def renown(self) -> RegimentOfRenown | None:
        """The Regiment of Renown that is being read."""
        return self._groups[-1].renown if self._groups else None

    @property
    def started(self) -> bool:
        return bool(self._groups)

    def renown_brings(self, name: str) -> bool:
        """Whether it comes with a Regiment of Renown, besides that regiment's units."""
        regiments = (group.renown for group in self._groups if group.renown)
        extras = (
            scroll.name for each in regiments for scroll in each.manifestations + each.terrain
        )
        return same_name(name, extras, key) is not None

    def start(self, heading: Heading) -> None:
        self.heading, self.unit = heading, None
        if heading is Heading.GENERALS_REGIMENT:
            self._generals_regiment = len(self._groups)
        if heading in _OPENS:
            self._groups.append(Group(_OPENS[heading]))

    def start_renown(self, regiment: RegimentOfRenown, points: int | None) -> None:
        self.unit = None
        self._groups.append(Group(GroupKind.RENOWN, renown=regiment, listed_points=points))

    def missing_members(self) -> list[BattleProfile]:
        """The units of the current Regiment of Renown that the list has yet to name."""
        missing = list(self.renown.members) if self.renown else []
        for unit in self._groups[-1].units if missing else ():
            if unit.profile in missing:
                missing.remove(unit.profile)
        return missing

    def add(self, line: Line, profiles: list[BattleProfile]) -> None:
        """Add a unit. Where a name has two battle profiles, a leader takes the Hero's."""
        if self._starts_regiment(line, profiles):
            self._groups.append(Group(GroupKind.REGIMENT))
            self._leader_marked = line.marked
        group = self._groups[-1]
        leads = group.kind is GroupKind.REGIMENT and not group.units
        profile = min(profiles, key=lambda each: each.warscroll.has("HERO") != leads, default=None)
        self.unit = RosterUnit(
            name=recase(line.name, profile.name) if profile else line.name,
            profile=profile,
            listed_points=0 if group.renown else line.points,
            listed_models=line.count,
            reinforced=profile is not None and line.count == 2 * profile.warscroll.size,
        )
        self._groups[-1] = replace(group, units=(*group.units, self.unit))
        _check_count(self._groups)

    def amend(self, unit: RosterUnit) -> None:
        """Replace the unit that was added last."""
        self.unit = unit
        self._groups[-1] = replace(self._groups[-1], units=(*self._groups[-1].units[:-1], unit))

    def finish(self) -> tuple[Group, ...]:
        groups = [_with_members(group) for group in self._groups]
        _check_count(groups)
        marked = any(unit.general for group in groups for unit in group.units)
        if not marked and self._generals_regiment is not None:
            group = groups[self._generals_regiment]
            leader = tuple(replace(unit, general=True) for unit in group.units[:1])
            groups[self._generals_regiment] = replace(group, units=leader + group.units[1:])
        return tuple(group for group in groups if group.units)

    def _starts_regiment(self, line: Line, profiles: list[BattleProfile]) -> bool:
        if not self._groups:
            return True
        if self.heading is not None or any(each in self.missing_members() for each in profiles):
            return False
        follows = line.count is not None or (line.marked and not self._leader_marked)
        could_lead = not profiles or any(each.warscroll.has("HERO") for each in profiles)
        return could_lead and not follows


def _check_count(groups: list[Group]) -> None:
    if sum(len(group.units) for group in groups) > MAX_UNITS:
        raise BadInputError(f"The list is over the limit of {MAX_UNITS} units.")


def _with_members(group: Group) -> Group:
    """A list may give a Regiment of Renown by its name alone."""
    if group.renown is None or group.units:
        return group
    members = group.renown.members
    return replace(group, units=tuple(RosterUnit(each.name, each, 0) for each in members))
