"""An army roster, as read from a list."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spearhead.rosters.faction import BattleProfile, Choice, Faction, RegimentOfRenown

DEFAULT_POINTS_LIMIT = 2000


class Rule(StrEnum):
    """The rule that a problem or warning falls under."""

    READING = "Reading the list"
    POINTS = "Points"
    POINTS_LIMIT = "Points limit"
    FACTION = "Faction"
    FORMATIONS = "Battle formations"
    REGIMENTS = "Regiments"
    REGIMENT_OPTIONS = "Regiment options"
    PROFILE_NOTES = "Battle profile notes"
    GENERAL = "The general"
    REINFORCED = "Reinforced units"
    UNIQUE = "Unique units"
    RENOWN = "Regiments of Renown"
    AUXILIARY = "Auxiliary units"
    TERRAIN = "Faction terrain"
    ENHANCEMENTS = "Enhancements"
    LORES = "Lores"
    WARGEAR = "Wargear"
    SEASON = "Season"


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to tell the player. Unless it is a warning, it makes the roster illegal."""

    rule: Rule
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.rule}: {self.message}"


@dataclass(frozen=True, slots=True)
class Pick:
    """A formation, lore or enhancement, with the price that the list gives it, if any."""

    choice: Choice
    listed_points: int | None = None


@dataclass(frozen=True, slots=True)
class RosterUnit:
    """A unit or a faction terrain feature on a roster."""

    name: str  # as the list spells it
    profile: BattleProfile | None  # None if the faction has no such unit
    listed_points: int | None = None
    listed_models: int | None = None
    reinforced: bool = False
    general: bool = False
    enhancements: tuple[Pick, ...] = ()
    wargear: tuple[tuple[str, int | None], ...] = ()  # each item, and how many models have it

    @property
    def base_points(self) -> int:
        """Its price in the data, before enhancements."""
        return self.profile.points * (2 if self.reinforced else 1) if self.profile else 0

    @property
    def data_points(self) -> int:
        return self.base_points + sum(pick.choice.points for pick in self.enhancements)

    @property
    def points(self) -> int:
        return self.data_points if self.listed_points is None else self.listed_points

    def has(self, keyword: str) -> bool:
        return self.profile is not None and self.profile.warscroll.has(keyword)


class GroupKind(Enum):
    REGIMENT = auto()
    AUXILIARY = auto()
    RENOWN = auto()


@dataclass(frozen=True, slots=True)
class Group:
    """A regiment with its leader first, a Regiment of Renown, or the auxiliary units."""

    kind: GroupKind
    units: tuple[RosterUnit, ...] = ()
    renown: RegimentOfRenown | None = None
    listed_points: int | None = None

    @property
    def points(self) -> int:
        if self.renown is None:
            return sum(unit.points for unit in self.units)
        return self.renown.points if self.listed_points is None else self.listed_points

    @property
    def data_points(self) -> int:
        return self.renown.points if self.renown else sum(unit.data_points for unit in self.units)


@dataclass(frozen=True, slots=True)
class Roster:
    """Everything that a list picks, legal or not."""

    faction: Faction
    season: str | None  # only if the list names one
    stated_points: int | None
    stated_limit: int | None
    groups: tuple[Group, ...]
    formations: tuple[Pick, ...]
    lores: tuple[Pick, ...]
    terrain: tuple[RosterUnit, ...]
    findings: tuple[Finding, ...]  # about the lines that could not be read

    @property
    def units(self) -> list[RosterUnit]:
        return [unit for group in self.groups for unit in group.units]

    @property
    def general(self) -> RosterUnit | None:
        return next((unit for unit in self.units if unit.general), None)

    @property
    def points_limit(self) -> int:
        return self.stated_limit or DEFAULT_POINTS_LIMIT

    @property
    def points(self) -> int:
        """What the lines add up to, at the list's own prices."""
        extras: list[Pick | RosterUnit] = [*self.formations, *self.lores, *self.terrain]
        total = sum(group.points for group in self.groups)
        total += sum(extra.listed_points or 0 for extra in extras)
        if total == self.stated_points:
            return total
        # Some builders price an enhancement within its unit, and others beside it.
        priced = (unit for unit in self.units if unit.listed_points is not None)
        return total + sum(pick.listed_points or 0 for unit in priced for pick in unit.enhancements)

    @property
    def data_points(self) -> int:
        """What the army costs at the data's prices."""
        picks = sum(pick.choice.points for pick in (*self.formations, *self.lores))
        return (
            picks
            + sum(each.data_points for each in self.groups)
            + sum(feature.data_points for feature in self.terrain)
        )

    def groups_of(self, kind: GroupKind) -> list[Group]:
        return [group for group in self.groups if group.kind is kind]
