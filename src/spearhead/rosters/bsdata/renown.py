"""Reading a Regiment of Renown: its price is in the game system, its members in a catalogue."""

from xml.etree.ElementTree import Element

from spearhead.rosters.bsdata.entries import Entry
from spearhead.rosters.bsdata.factions import all_abilities
from spearhead.rosters.bsdata.files import Index, children
from spearhead.rosters.bsdata.warscrolls import read_battle_profile
from spearhead.rosters.faction import BattleProfile, Faction, RegimentOfRenown
from spearhead.rosters.notes import Place


def read_regiment_of_renown(index: Index, force: Element, faction: Faction) -> RegimentOfRenown:
    regiment = Entry.at(index, force)
    catalogue = index.own.root.get("id", "")
    place = Place(faction.setting).within(catalogue, regiment.tag, faction.season or "")
    roots = children(index.own.root, "entryLinks", "sharedSelectionEntries")
    entries = [Entry.at(index, root) for root in roots if _mentions(root, force.get("id"))]
    units = [unit for entry in entries if entry.type == "unit" for unit in _copies(entry, place)]
    abilities = (each for entry in entries if entry.type != "unit" for each in all_abilities(entry))
    return RegimentOfRenown(
        name=regiment.name,
        points=regiment.points(place),
        can_join=regiment.notes().allow(place),
        most=regiment.limit("max", "roster") or 1,
        members=tuple(unit for unit in units if not unit.warscroll.has("MANIFESTATION")),
        manifestations=tuple(
            unit.warscroll for unit in units if unit.warscroll.has("MANIFESTATION")
        ),
        abilities=tuple(dict.fromkeys(abilities)),
    )


def _mentions(element: Element, force: str | None) -> bool:
    return any(condition.get("childId") == force for condition in element.iter("condition"))


def _copies(unit: Entry, place: Place) -> list[BattleProfile]:
    least = max((value for _, value in unit.notes().bounds("min", place)), default=1)
    return [read_battle_profile(unit, place)] * min(max(least, 1), 10)
