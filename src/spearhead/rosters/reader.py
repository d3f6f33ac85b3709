"""Reading a pasted list. A line is known by what it names, never by its bullet or its indent."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from spearhead.rosters.bsdata.folder import DataFolder
from spearhead.rosters.faction import BattleProfile, Choice
from spearhead.rosters.header import Header, read_header
from spearhead.rosters.lines import Heading, Line, read_line, split_lines
from spearhead.rosters.loadout import wargear_called, wargear_names
from spearhead.rosters.lookup import (
    CLOSE,
    SLIP,
    exact,
    nearest,
    quoted,
    suggestion,
    with_same_words,
)
from spearhead.rosters.muster import Muster
from spearhead.rosters.new_recruit import list_text
from spearhead.rosters.roster import Finding, Pick, Roster, RosterUnit, Rule
from spearhead.rosters.text import key

Named = TypeVar("Named", BattleProfile, Choice)

_FIELD = re.compile(
    r"(spell lore|prayer lore|manifestation lore|battle formation|battle tactics?(?: cards?)?"
    r"|faction terrain|regiments? of renown)s? ?(?:[-:](.*))?",
    re.IGNORECASE,
)
_MOST_WORDS_IN_A_NAME = 8
_COMMAND_MODELS = ("Champion", "Musician", "Standard Bearer")


def read_roster(pasted: str | bytes, data: DataFolder, points_limit: int | None = None) -> Roster:
    """Read a list. A `points_limit` overrides the one that it states."""
    header = read_header(split_lines(list_text(pasted)), data)
    roster = _Reader(header, data).read()
    return roster if points_limit is None else replace(roster, stated_limit=points_limit)


class _Reader:
    def __init__(self, header: Header, data: DataFolder) -> None:
        self.header = header
        self.data = data
        self.season = exact(header.season or "", data.seasons)
        self.faction = data.faction(header.catalogue, self.season)
        self.muster = Muster()
        self.picks: list[Pick] = []
        self.terrain: list[RosterUnit] = []
        self.findings: list[Finding] = []

    def read(self) -> Roster:
        if self.header.season and not self.season:
            message = f"The data does not know {self.header.season}, so its newest season is used."
            self.findings.append(Finding(Rule.SEASON, message, warning=True))
        for line in self.header.title:
            if line.points is not None and _called(line.name, self.faction.units):
                self._report(Rule.READING, f"{quoted(line.text)} is above the faction.", True)
        for line in self.header.body:
            self._read_line(line)
        return Roster(
            faction=self.faction,
            season=self.season,
            stated_points=self.header.points,
            stated_limit=self.header.limit,
            groups=self.muster.finish(),
            formations=tuple(each for each in self.picks if each.choice in self.faction.formations),
            lores=tuple(each for each in self.picks if each.choice in self.faction.lores),
            terrain=tuple(self.terrain),
            findings=tuple(self.findings),
        )

    def _read_line(self, line: Line) -> None:
        if line.heading:
            self.muster.start(line.heading)
        elif field := _FIELD.fullmatch(line.text):
            self._read_field(field[1].lower(), read_line(line.number, field[2] or ""))
        elif not (self._read_option(line) or self._read_unit(line) or self._read_army_pick(line)):
            self._read_unknown(line)

    def _read_field(self, label: str, value: Line) -> None:
        if key(value.name) in ("", "none") or label.startswith("battle tactic"):
            return
        if label == "faction terrain":
            self._read_terrain(value)
        elif label.startswith("regiment"):
            self._read_renown(value)
        elif label == "battle formation":
            self._pick(value, self.faction.formations, label, Rule.FORMATIONS)
        else:
            lores = [lore for lore in self.faction.lores if lore.kind.lower().startswith(label)]
            self._pick(value, lores, label, Rule.LORES)

    def _read_option(self, line: Line) -> bool:
        """Read a line that adds to the unit above it."""
        unit = self.muster.unit
        if unit is None:
            return False
        if key(line.name) == "general":
            self.muster.amend(replace(unit, general=True))
        elif key(line.name) == "reinforced":
            self.muster.amend(replace(unit, reinforced=True))
        elif found := _called(line.name, self.faction.enhancements):
            kinds = unit.profile.enhancement_kinds if unit.profile else ()
            pick = Pick(min(found, key=lambda each: each.kind not in kinds), line.points)
            self.muster.amend(replace(unit, enhancements=(*unit.enhancements, pick)))
        elif not line.points and (item := wargear_called(line.name, unit)):
            self.muster.amend(replace(unit, wargear=(*unit.wargear, (item, line.count))))
        else:
            return exact(line.name, _COMMAND_MODELS) is not None
        return True

    def _read_unit(self, line: Line) -> bool:
        is_renown = exact(line.name, self.data.regiments_of_renown)
        if members := _called(line.name, self.muster.missing_members()):
            self.muster.add(line, members)
        elif is_renown and self.muster.heading is Heading.RENOWN:
            self._read_renown(line)
        elif profiles := self._units_called(line.name):
            self.muster.add(line, profiles)
        elif is_renown:
            self._read_renown(line)
        else:
            return False
        return True

    def _units_called(self, name: str) -> list[BattleProfile]:
        """Some builders leave the faction's name off the front of a unit's."""
        units = self.faction.units
        return _called(name, units) or _called(f"{self.faction.name} {name}", units)

    def _read_army_pick(self, line: Line) -> bool:
        """Read a name that stands without a label."""
        if found := _called(line.name, self.faction.formations + self.faction.lores):
            self.picks.append(Pick(found[0], line.points))
        elif _called(line.name, self.faction.terrain):
            self._read_terrain(line)
        else:
            summoned = [each.name for pick in self.picks for each in pick.choice.manifestations]
            if self.muster.renown:
                summoned += [each.name for each in self.muster.renown.manifestations]
            return exact(line.name, summoned + self.data.battle_tactic_cards) is not None
        return True

    def _read_terrain(self, line: Line) -> None:
        self.muster.unit = None
        if found := _called(line.name, self.faction.terrain):
            self.terrain.append(RosterUnit(found[0].name, found[0], line.points))
        else:
            self._lacks(Rule.TERRAIN, "faction terrain", line, _names(self.faction.terrain))

    def _read_renown(self, line: Line) -> None:
        if name := exact(line.name, self.data.regiments_of_renown):
            self.muster.start_renown(self.data.regiment_of_renown(name, self.faction), line.points)
        else:
            self._lacks(Rule.RENOWN, "Regiment of Renown", line, self.data.regiments_of_renown)

    def _pick(self, line: Line, choices: Sequence[Choice], what: str, rule: Rule) -> None:
        # The official app has itself printed lores with a letter missing.
        same = with_same_words(line.name, _names(choices))
        name = same or nearest(line.name, _names(choices), SLIP)
        if name is None:
            self._lacks(rule, what, line, _names(choices))
            return
        self.picks.append(Pick(_called(name, choices)[0], line.points))
        if not same and key(name) != key(line.name):
            self._report(Rule.READING, f"{quoted(line.name)} is read as '{name}'.", True)

    def _read_unknown(self, line: Line) -> None:
        """Say what an unknown line seems to be, going by where it stands and what it is like."""
        faction, muster = self.faction, self.muster
        units = _names(faction.units) + _names(muster.missing_members())
        enhancements = _names(faction.enhancements)
        options = ["General", "Reinforced", *enhancements]
        priced = line.points is not None
        if line.number == self.header.formation_line and faction.formations and not priced:
            self._pick(line, faction.formations, "battle formation", Rule.FORMATIONS)
        elif muster.heading is Heading.TERRAIN and (priced or not self.terrain):
            self._read_terrain(line)
        elif muster.heading is Heading.RENOWN and priced:
            self._read_renown(line)
        elif muster.unit and nearest(line.name, options, CLOSE):
            self._lacks(Rule.ENHANCEMENTS, "option", line, options)
        elif nearest(line.name, _names(faction.lores + faction.formations), CLOSE):
            self._pick(line, faction.lores + faction.formations, "lore or formation", Rule.FACTION)
        elif priced or nearest(line.name, units, CLOSE):
            muster.add(line, [])
            self._lacks(Rule.FACTION, "unit", line, units)
        elif muster.unit and muster.unit.profile and _looks_like_a_name(line):
            self._lacks(Rule.ENHANCEMENTS, "enhancement", line, enhancements)
        else:
            hint = suggestion(line.name, wargear_names(muster.unit) if line.count else units)
            message = f"{quoted(line.text)} was not understood, and counts for nothing.{hint}"
            self._report(Rule.READING, message, True)

    def _lacks(self, rule: Rule, what: str, line: Line, names: Iterable[str]) -> None:
        hint = suggestion(line.name, names)
        self._report(
            rule,
            f"The data has no {what} called {quoted(line.name)} for {self.faction.title}.{hint}",
        )

    def _report(self, rule: Rule, message: str, warning: bool = False) -> None:
        self.findings.append(Finding(rule, message, warning))


def _looks_like_a_name(line: Line) -> bool:
    return line.marked and line.count is None and len(line.name.split()) <= _MOST_WORDS_IN_A_NAME


def _called(name: str, things: Iterable[Named]) -> list[Named]:
    wanted = key(name)
    return [thing for thing in things if key(thing.name) == wanted]


def _names(things: Iterable[BattleProfile | Choice]) -> list[str]:
    return [thing.name for thing in things]
