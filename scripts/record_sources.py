"""Write each faction's `sources.json`: the hash of the text that each declaration was written from.

    python -m scripts.record_sources DIR [FACTION...] [--rewritten]

DIR is a copy of BSData. A declaration whose text has changed keeps its old hash, and is named,
until it has been brought up to date and `--rewritten` says so. Exits 1 if any is named.
"""

import argparse
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from spearhead.engine.warscroll import slug
from spearhead.errors import BadInputError
from spearhead.factions import UNIVERSAL, FactionRules, faction_ids, faction_rules
from spearhead.factions.sources import recorded, sources_file
from spearhead.rosters import DataFolder
from spearhead.rosters.bsdata.factions import split_title
from spearhead.rosters.faction import Faction
from spearhead.rosters.imported.declared import owner_of_traits, text_hash
from spearhead.rosters.text import key
from spearhead.rosters.warscroll import AbilityText, Warscroll

Owned = Iterator[tuple[str, AbilityText]]


def _of_warscroll(scroll: Warscroll) -> Owned:
    of_wargear = (a for model in scroll.models for item in model.wargear for a in item.abilities)
    yield from ((scroll.name, ability) for ability in (*scroll.abilities, *of_wargear))
    for nested in scroll.nested:
        yield from _of_warscroll(nested)


def _of_faction(faction: Faction) -> Owned:
    yield from ((owner_of_traits(faction), ability) for ability in faction.battle_traits)
    for choice in (*faction.formations, *faction.enhancements, *faction.lores):
        yield from ((choice.name, ability) for ability in choice.abilities)
        for scroll in choice.manifestations:
            yield from _of_warscroll(scroll)
    for profile in (*faction.units, *faction.terrain):
        yield from _of_warscroll(profile.warscroll)


def hashes_in(data: DataFolder, rules: FactionRules) -> dict[str, str]:
    """By label, for the declarations that the data has. A faction comes before its other armies."""
    wanted = {(key(d.owner), key(d.ability.name)): d.label for d in rules.declarations}
    found: dict[str, str] = {}
    for title in sorted(data.titles):
        if len(found) < len(wanted) and rules.id in (UNIVERSAL, slug(split_title(title)[0])):
            for owner, ability in _of_faction(data.faction(title)):
                if label := wanted.get((key(owner), key(ability.name))):
                    found.setdefault(label, text_hash(ability))
    return found


def record(data: DataFolder, rules: FactionRules, rewritten: bool = False) -> list[str]:
    """Write the faction's file, and say which declarations do not fit the data."""
    old, now = recorded(rules.id), hashes_in(data, rules)
    known: Mapping[str, str] = {**old, **now} if rewritten else {**now, **old}
    labels = sorted(each.label for each in rules.declarations)
    kept = {label: known[label] for label in labels if label in known}
    text = json.dumps(kept, indent=2, ensure_ascii=False) + "\n"
    sources_file(rules.id).write_text(text, encoding="utf-8")
    recorded.cache_clear()
    return [
        f"{rules.name}, {label}: {'its text has changed' if label in now else 'not in the data'}."
        for label in labels
        if label not in now or kept[label] != now[label]
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, help="a copy of BSData's age-of-sigmar-4th")
    parser.add_argument("factions", nargs="*", type=slug, help="by default, all of them")
    parser.add_argument("--rewritten", action="store_true", help="accept the changed texts")
    given = parser.parse_args()
    if unknown := set(given.factions).difference(faction_ids()):
        parser.error(f"no faction {min(unknown)}: choose from {', '.join(faction_ids())}")
    factions = filter(None, map(faction_rules, given.factions or faction_ids()))
    try:
        data = DataFolder(given.data)
        faults = [fault for rules in factions for fault in record(data, rules, given.rewritten)]
    except BadInputError as error:
        parser.error(str(error))
    print("\n".join(faults) or "Every declaration has the text that it was written from.")
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
