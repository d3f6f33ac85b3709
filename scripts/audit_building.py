"""Build all that a copy of BSData offers, and account for each model, weapon and keyword.

    python -m scripts.audit_building DIR

What is expected is counted from the files, with none of the code that reads warscrolls. It prints
each fault and exits 1 if there is any. What is knowingly left to the players is printed as a note.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from spearhead.engine.army import Army, Entry
from spearhead.errors import BadInputError
from spearhead.rosters import DataFolder, Roster, army_of
from spearhead.rosters.bsdata.entries import is_matched_play
from spearhead.rosters.bsdata.files import Files, children, name_of
from spearhead.rosters.bsdata.profiles import characteristics
from spearhead.rosters.faction import BattleProfile, Choice, Faction
from spearhead.rosters.imported import unenforced
from spearhead.rosters.loadout import wargear_names
from spearhead.rosters.roster import Group, GroupKind, Pick, RosterUnit
from spearhead.rosters.text import key

_ENTRIES = ("selectionEntries", "selectionEntryGroups", "entryLinks")
_ROLES = ("champion", "standard bearer", "musician")
_UNPRINTED = ("restrict general", "undersize unit")
_FIGURES = ("Atk", "Hit", "Wnd", "Dmg")


class Source:
    """Every element of the data, by id."""

    def __init__(self, folder: Path) -> None:
        files = Files(folder)
        documents = [files.system, *map(files.open, files.catalogues)]
        self.ids = {name: each for document in documents for name, each in document.ids.items()}
        self.forces = {name_of(f): f for f in children(files.system.root, "forceEntries")}
        self.links = [link for each in documents for link in children(each.root, "entryLinks")]
        units = [each for each in self.ids.values() if each.get("type") == "unit"]
        self.manifestations = {name_of(u): u for u in units if "MANIFESTATION" in _categories(u)}

    def target(self, link: Element) -> Element:
        return self.ids.get(link.get("targetId", ""), link)

    def parts(self, entry: Element, always: bool = False) -> Iterator[Element]:
        """An entry and all within it, other than units. With `always`, only what is compulsory."""
        yield entry
        for link in filter(is_matched_play, children(entry, *_ENTRIES)):
            part = self.target(link)
            if part.get("type") != "unit" and (not always or _least(link) or _least(part)):
                yield from self.parts(part, always)

    def profiles(self, parts: Iterable[Element], kind: str) -> list[Element]:
        found = (self.target(p) for part in parts for p in children(part, "profiles", "infoLinks"))
        return [profile for profile in found if kind in profile.get("typeName", "")]

    def added(self, parts: Iterable[Element]) -> set[str]:
        """The keywords that taking these entries adds."""
        changes = (change for part in parts for change in children(part, "modifiers"))
        adding = (c for c in changes if (c.get("type"), c.get("field")) == ("add", "category"))
        return {name_of(self.ids[change.get("value", "")]).casefold() for change in adding}


def _categories(entry: Element) -> list[str]:
    return [name_of(link) for link in children(entry, "categoryLinks")]


def _least(entry: Element) -> int:
    limits = (c for c in children(entry, "constraints") if c.get("type") == "min")
    return max((int(float(limit.get("value", "0"))) for limit in limits), default=0)


def _has_figures(weapon: Element) -> bool:
    figures = characteristics(weapon)
    return all(re.fullmatch(r"[\dD+ ]+", figures.get(name, "").upper()) for name in _FIGURES)


def _printed(weapon: str) -> str:
    """A number is added to the second of two weapons of one name."""
    return re.sub(r"-\d$", "", weapon)


def _keywords(entries: Iterable[Entry]) -> set[str]:
    """Those of built units, with the wards and command models that stand for the rest."""
    found = set()
    for entry in entries:
        found |= {*entry.warscroll.keywords, f"Ward ({entry.warscroll.ward}+)"}
        found |= {model.name for model in entry.models}
    return {word.casefold() for word in found}


def _roster(faction: Faction, unit: RosterUnit) -> Roster:
    group = Group(GroupKind.REGIMENT, (replace(unit, general=True),))
    return Roster(faction, None, None, None, (group,), (), (), (), ())


@dataclass
class Audit:
    """`sizes` are the numbers of models that our table of corrections gives."""

    source: Source
    sizes: dict[str, int]
    faults: dict[str, None] = field(default_factory=dict)
    notes: dict[str, None] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)

    def expect(self, whose: str, what: str, wanted: Iterable[str], built: Iterable[str]) -> None:
        own = set(map(key, built))
        for name in wanted:
            self.counts[re.sub("y$", "ie", what) + "s"] += 1
            if key(name) not in own:
                self.faults[f"{whose}: the {what} {name} is missing."] = None

    def build(self, whose: str, roster: Roster) -> Army | None:
        try:
            return army_of(roster, controls=False)
        except BadInputError as error:
            self.faults[f"{whose}: {error}"] = None
            return None

    def faction(self, faction: Faction, seen: set[object]) -> None:
        units = [RosterUnit(profile.name, profile) for profile in faction.units]
        for unit in units:
            if unit.profile and unit.profile.warscroll not in seen:
                seen.add(unit.profile.warscroll)
                self.unit(faction, unit, unit.profile)
        if not units:
            return
        plain = next((u for u in units if not u.has("WIZARD") and not u.has("PRIEST")), units[0])
        base = _roster(faction, plain)
        for profile in faction.terrain:
            roster = replace(base, terrain=(RosterUnit(profile.name, profile),))
            if army := self.build(profile.name, roster):
                self.piece(army, profile.name, self.link_of(profile))
        for lore in faction.lores:
            if army := self.build(lore.name, replace(base, lores=(Pick(lore),))):
                for scroll in lore.manifestations:
                    self.piece(army, scroll.name, self.source.manifestations.get(scroll.name))
        for choice in faction.enhancements:
            self.enhancement(faction, plain, choice)

    def link_of(self, profile: BattleProfile) -> Element:
        return self.source.ids[profile.notes.tag]

    def unit(self, faction: Faction, unit: RosterUnit, profile: BattleProfile) -> None:
        """It is built as it comes, with each option in turn, and reinforced."""
        options = [replace(unit, wargear=((name, None),)) for name in set(wargear_names(unit))]
        options += [replace(unit, reinforced=True)] * profile.can_reinforce
        armies = [self.build(unit.name, _roster(faction, each)) for each in (unit, *options)]
        if built := [army for army in armies if army]:
            self.warscroll(unit.name, self.link_of(profile), [a.units[0] for a in built], built[0])
        if profile.can_reinforce and (army := armies[-1]):
            self.models(unit.name, self.source.target(self.link_of(profile)), army.units[0], 2)

    def piece(self, army: Army, name: str, link: Element | None) -> None:
        entries = [entry for entry in army.units if entry.warscroll.name == name]
        self.expect(army.name, "piece", [name], [entry.warscroll.name for entry in entries])
        if entries and link is not None:
            self.warscroll(name, link, entries, army)

    def warscroll(self, name: str, link: Element, builds: Sequence[Entry], army: Army) -> None:
        """The first of `builds` has no option, and is of `army`."""
        self.counts["warscrolls"] += 1
        source, scroll = self.source, self.source.target(link)
        parts = list(source.parts(scroll))
        weapons = source.profiles(parts, "Weapon")
        for weapon in (each for each in weapons if not _has_figures(each)):
            self.notes[f"{name}: an ability gives the figures of {name_of(weapon)}."] = None
        carried = (w.name for build in builds for model in build.models for w in model.weapons)
        self.expect(name, "weapon", map(name_of, filter(_has_figures, weapons)), carried)
        printed = {word.casefold() for each in (link, *parts[:1]) for word in _categories(each)}
        largest = max(len(build.models) for build in builds)
        for word in [
            w for w in printed if int((re.findall(r"\(1/(\d+)\)", w) or [0])[0]) > largest
        ]:
            self.notes[f"{name}: its {largest} models are too few for a {word}."] = None
            printed.remove(word)
        printed = {w.partition(" (")[0] if w.startswith(_ROLES) else w for w in printed}
        wanted = (printed | source.added(parts[1:])).difference(_UNPRINTED)
        self.expect(name, "keyword", wanted, _keywords(builds))
        abilities = (ability.name for build in builds for ability in build.warscroll.abilities)
        known = (*abilities, *_ROLES)  # A command model's ability is the rulebook's own.
        self.expect(name, "ability", map(name_of, source.profiles(parts, "Ability")), known)
        for each in unenforced(army):
            if each.name == "Battle Damaged":
                self.notes[f"{each.owner and each.owner.name}: {each.name} is by hand."] = None
        if builds[0].warscroll.is_unit:
            self.models(name, scroll, builds[0], 1)
        for inner in (inner for each in (link, scroll) for inner in children(each, *_ENTRIES)):
            if source.target(inner).get("type") == "unit" and is_matched_play(inner):
                self.piece(army, name_of(source.target(inner)), inner)

    def models(self, name: str, scroll: Element, built: Entry, scale: int) -> None:
        """Their number, and that each kind has all of its compulsory weapons."""
        kinds = [part for part in self.source.parts(scroll) if part.get("type") == "model"]
        undersize = re.search(r"\((\d+) models?\)", name.casefold())
        size = int(undersize[1]) if undersize else self.sizes.get(name)
        wanted: Counter[str] = Counter()
        total = 0
        for kind in kinds or [scroll]:
            number = scale * (size or _least(kind) or 1)
            total += number
            for part in self.source.parts(kind, always=True):
                # What the data can take away again is due on one model at the least.
                limits = [c for c in children(part, "constraints") if c.get("type") == "min"]
                fixed = not any(children(part, "modifiers", "modifierGroups"))
                each = part is kind or (fixed and all(c.get("scope") == "parent" for c in limits))
                for weapon in filter(_has_figures, self.source.profiles([part], "Weapon")):
                    wanted[key(name_of(weapon))] += number if each else scale * _least(part)
        self.counts["models"] += total
        if len(built.models) != total:
            self.faults[f"{name}: it has {len(built.models)} models, not {total}."] = None
        carried = Counter(key(_printed(w.name)) for model in built.models for w in model.weapons)
        for short in wanted - carried:
            fault = f"{name}: {carried[short]} models have {short}, not {wanted[short]}."
            self.faults[fault] = None
        if carried and not all(model.weapons for model in built.models):
            self.faults[f"{name}: a model has no weapon."] = None

    def enhancement(self, faction: Faction, unit: RosterUnit, choice: Choice) -> None:
        entry = self.source.ids.get(choice.notes[-1].tag)
        wanted = self.source.added([entry, self.source.target(entry)] if entry is not None else [])
        roster = _roster(faction, replace(unit, enhancements=(Pick(choice),)))
        if army := self.build(choice.name, roster):
            self.counts["enhancements"] += 1
            self.expect(choice.name, "keyword", wanted, _keywords(army.units[:1]))

    def renown(self, data: DataFolder, name: str, faction: Faction) -> None:
        """Its members are the links that name it, and its manifestations those that it names."""
        regiment, force = data.regiment_of_renown(name, faction), self.source.forces[name]
        units = tuple(RosterUnit(member.name, member, 0) for member in regiment.members)
        base = _roster(faction, RosterUnit(faction.units[0].name, faction.units[0]))
        group = Group(GroupKind.RENOWN, units, regiment)
        if not (army := self.build(name, replace(base, groups=(*base.groups, group)))):
            return
        self.counts["Regiments of Renown"] += 1
        for link in self.source.links:
            named = any(each.get("childId") == force.get("id") for each in link.iter("condition"))
            scroll = self.source.target(link)
            if named and scroll.get("type") == "unit":
                built = [e.warscroll.name.partition(" (")[0] for e in army.units[1:]]
                self.expect(name, "member", [name_of(scroll).partition(" (")[0]], built)
            elif key(name_of(scroll)) == key(f"Regiment of Renown: {name}"):
                rules = self.source.profiles(self.source.parts(scroll), "Ability")
                self.expect(name, "ability", map(name_of, rules), (h.name for h in army.abilities))
        for unit, member in zip(units, regiment.members, strict=True):
            self.unit(faction, unit, member)
        words = " ".join(ability.text for ability in regiment.abilities)
        for piece, scroll in self.source.manifestations.items():
            if piece in words:
                self.piece(army, piece, scroll)


def audit(folder: Path) -> Audit:
    data = DataFolder(folder)
    sizes = {name: row.size for row in data.corrections.profiles if row.size for name in row.units}
    found = Audit(Source(folder), sizes)
    factions = [data.faction(title) for title in data.titles]
    seen: set[object] = set()
    for faction in factions:
        found.faction(faction, seen)
    host = next(faction for faction in factions if faction.units)
    for name in data.regiments_of_renown:
        found.renown(data, name, host)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Build every warscroll and Regiment of Renown.")
    parser.add_argument("data", type=Path, help="a copy of BSData's age-of-sigmar-4th")
    try:
        found = audit(parser.parse_args().data)
    except BadInputError as error:
        parser.error(str(error))
    print(*(f"Note: {note}" for note in sorted(found.notes)), *sorted(found.faults), sep="\n")
    checked = ", ".join(f"{what} {number:,}" for what, number in found.counts.items())
    print(f"Checked: {checked}. Faults: {len(found.faults)}.")
    return bool(found.faults)


if __name__ == "__main__":
    sys.exit(main())
