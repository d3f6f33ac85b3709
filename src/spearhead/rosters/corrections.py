"""What we know better than the data: official names, and its slips in prices and regiments."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from pydantic import BaseModel, ConfigDict

from spearhead.rosters.faction import BattleProfile, Faction, RegimentOfRenown
from spearhead.rosters.notes import Condition, Modifier
from spearhead.rosters.text import key

TOO_MANY = re.compile(r"Regiment has too many selections of (.*) \(max \d+\)")


class _Correction(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    why: str


class Name(_Correction):
    listed: str
    data: str
    former: bool = False


class Profile(_Correction):
    faction: str
    units: list[str]
    army_of_renown: str | None = None  # if the slip is in that catalogue alone
    size: int | None = None
    can_reinforce: bool | None = None
    joins_as: str | None = None
    options: list[str] | None = None


class Renown(_Correction):
    name: str
    joins: list[str] = []
    never_joins: list[str] = []


class Corrections(BaseModel):
    """The table in corrections.toml. Its facts about armies are those of one season."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    season: str
    names: list[Name] = []
    profiles: list[Profile] = []
    renown: list[Renown] = []

    def faction(self, faction: Faction, parent: Faction | None) -> Faction:
        """The faction put right. An Army of Renown's `parent` has been put right already."""
        units = [_with_conditions_mended(each) for each in faction.units]
        terrain = list(faction.terrain)
        if parent:
            own = {key(each.name): each for each in (*parent.units, *parent.terrain)}
            units = [_like(each, own.get(key(each.name))) for each in units]
            terrain = [_like(each, own.get(key(each.name))) for each in terrain]
        if self._knows(faction):
            units = [self._profile(each, faction) for each in units]
        return replace(faction, units=tuple(units), terrain=tuple(terrain), parent=parent)

    def regiment(self, regiment: RegimentOfRenown, faction: Faction) -> RegimentOfRenown:
        for row in self.renown:
            if row.name == regiment.name and self._knows(faction):
                joins = regiment.can_join or faction.title in row.joins
                return replace(regiment, can_join=joins and faction.name not in row.never_joins)
        return regiment

    def _knows(self, faction: Faction) -> bool:
        """Data that has reached a later season has later battle profiles than the table."""
        return max(faction.seasons, default=None) == self.season

    def _profile(self, unit: BattleProfile, faction: Faction) -> BattleProfile:
        for row in self.profiles:
            where = (faction.name, faction.army_of_renown)
            if unit.name in row.units and where == (row.faction, row.army_of_renown):
                if row.size is not None and len(unit.warscroll.models) == 1:
                    models = (replace(unit.warscroll.models[0], count=row.size),)
                    unit = replace(unit, warscroll=replace(unit.warscroll, models=models))
                if row.can_reinforce is not None:
                    unit = replace(unit, can_reinforce=row.can_reinforce)
                if row.joins_as is not None:
                    unit = replace(unit, roles=(*unit.roles, row.joins_as))
                if row.options is not None:
                    unit = replace(unit, official_options=tuple(row.options))
        return unit


@cache
def known_corrections() -> Corrections:
    table = files(__package__).joinpath("corrections.toml").read_text(encoding="utf-8")
    return Corrections.model_validate(tomllib.loads(table))


def _like(copy: BattleProfile, original: BattleProfile | None) -> BattleProfile:
    """A unit has one battle profile. The data's copies in Armies of Renown fall out of date."""
    if original is None:
        return copy
    # Some Armies of Renown give their Heroes other options on purpose.
    same_options = set(copy.regiment_options) <= set(original.regiment_options)
    sized = copy if copy.warscroll.size == original.warscroll.size else original
    return replace(
        copy,
        warscroll=replace(copy.warscroll, models=sized.warscroll.models),
        points=original.points,
        can_reinforce=original.can_reinforce,
        roles=tuple(dict.fromkeys(copy.roles + original.roles)),
        official_options=original.official_options if same_options else None,
    )


def _with_conditions_mended(unit: BattleProfile) -> BattleProfile:
    # The note against mixing a unit's versions names the wrong unit in places; we check it by name.
    kept = (each for each in unit.notes.modifiers if "contain both the standard" not in each.value)
    modifiers = tuple(_counting_what_it_says(each, unit) for each in kept)
    return replace(unit, notes=replace(unit.notes, modifiers=modifiers))


def _counting_what_it_says(modifier: Modifier, unit: BattleProfile) -> Modifier:
    """Many notes such as "at most 1 Beast" were copied from one that counts Skyvessels."""
    said = TOO_MANY.match(modifier.value)
    if not said or said[1] not in unit.tags:
        return modifier

    def mended(test: Condition) -> Condition:
        counts = test.kind == "atLeast" and test.scope == "force" and not test.parts
        return replace(test, tag=said[1]) if counts and test.tag not in unit.tags else test

    return replace(modifier, conditions=tuple(map(mended, modifier.conditions)))
