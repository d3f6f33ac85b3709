"""Reading the printed text of abilities, weapons and base sizes."""

import re
from xml.etree.ElementTree import Element

from spearhead.rosters.bsdata.entries import Entry
from spearhead.rosters.bsdata.files import children, name_of
from spearhead.rosters.text import tidy
from spearhead.rosters.warscroll import AbilityText, Base, Weapon

_VALUES = ("Casting Value", "Chanting Value", "Cost", "Blood Tithe Points", "Fate Points")
_DICE = re.compile(r"(\d{0,2}D[36]|\d{1,3})(\+[1-9]\d?)?")
_MM = r"\d{1,3}(?:\.\d)?"
_BASE = re.compile(rf"(?:(\d{{1,2}})/([1-9]\d?) )?({_MM})(?: ?x ?({_MM}))? ?mm")


def prose(element: Element) -> str:
    """An element's text without its emphasis marks. Some have stray children, so join it all."""
    text = "".join(element.itertext()).replace("*", "").replace("^^", "")
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def characteristics(profile: Element) -> dict[str, str]:
    return {name_of(each): prose(each) for each in children(profile, "characteristics")}


def number(text: str) -> int | None:
    """The number in '3+' or '12"', or None for a dash or a pointer to an ability."""
    found = re.fullmatch(r'(\d{1,3})[+"]?', text)
    return int(found[1]) if found else None


def dice(text: str) -> str | None:
    text = text.upper().replace(" ", "").removesuffix('"').removesuffix("+0")
    return text if _DICE.fullmatch(text) else None


def abilities(entry: Entry) -> tuple[AbilityText, ...]:
    profiles = entry.info("profile")
    return tuple(_ability(each) for each in profiles if _type(each).startswith("Ability"))


def weapons(entry: Entry) -> tuple[Weapon, ...]:
    return tuple(_weapon(each) for each in entry.info("profile") if _type(each).endswith("Weapon"))


def bases(entry: Entry) -> tuple[Base, ...]:
    """Base sizes such as "32mm", "120x92mm" or lines of "1/9 40mm (Champion)"."""
    rules = [rule for rule in entry.info("rule") if name_of(rule) == "Base Size"]
    return tuple(
        Base(
            mm=(float(found[3]), float(found[4] or found[3])),
            share=int(found[1]) / int(found[2]) if found[1] else 1.0,
            champion="Champion" in line,
        )
        for rule in rules
        for line in prose(rule).splitlines()
        if (found := _BASE.match(line))
    )


def _type(profile: Element) -> str:
    return profile.get("typeName", "")


def _ability(profile: Element) -> AbilityText:
    values = characteristics(profile)
    kind = _type(profile).removeprefix("Ability").strip(" ()")
    return AbilityText(
        name=name_of(profile),
        kind=kind,
        timing=tidy(values.get("Timing", "")) or kind,
        declare=values.get("Declare", ""),
        effect=values.get("Effect", ""),
        used_by=values.get("Used By", ""),
        keywords=_items(values.get("Keywords", "").upper()),
        value=next((number(values[name]) for name in _VALUES if name in values), None),
    )


def _weapon(profile: Element) -> Weapon:
    values = characteristics(profile)
    return Weapon(
        name=name_of(profile),
        range=number(values.get("Rng", "")),
        attacks=dice(values.get("Atk", "")),
        hit=number(values.get("Hit", "")),
        wound=number(values.get("Wnd", "")),
        rend=number(values.get("Rnd", "")) or 0,
        damage=dice(values.get("Dmg", "")),
        abilities=tuple(map(_weapon_ability, _items(values.get("Ability", "")))),
    )


def _weapon_ability(text: str) -> str:
    """One spelling for each weapon ability, since the data has slips such as "Anit-"."""
    if anti := re.fullmatch(r"(?:anti|anit)-([a-z ]+?) ?(?:\(?\+1 rend\)?)?", text.lower()):
        return f"Anti-{'charge' if anti[1] == 'charge' else anti[1].title()} (+1 Rend)"
    if text.count("(") > text.count(")"):
        return f"{text})"
    return text.replace(" In ", " in ")


def _items(text: str) -> tuple[str, ...]:
    return tuple(item for item in map(tidy, re.split("[,\n]", text)) if item not in ("", "-"))
