"""The passive abilities of a pasted list that are not enforced, and may bear on an attack.

Only their words are known. One is taken to bear on it unless those words plainly show otherwise.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from spearhead.errors import BadInputError
from spearhead.odds.lookup import Listed
from spearhead.rosters.imported import unenforced


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})", re.IGNORECASE)


_OF_ATTACKS = _any_of(
    *("attack", "hit", "wound", "save", "ward", "rend", "damage", "crit", "weapon", "health"),
    *("cover", "slain", "destroyed", "keyword", "warscroll", "passive", "effects?\\b", "anti-"),
    *("(?<!move )(?<!control )characteristic", "counts? as", "treated as", "gains?\\b"),
    *("affected by", "ignore"),
    r"ha(?:s|ve) the .{,60}abilit",
    r"(?:add|subtract|re-roll|replace).{,40}(?:that|the|any|all|those) (?:dice|roll)",
)
_APART_FROM_ATTACKS = _any_of(
    "weapon teams?",
    r"return\w* [\w ]{,24}slain models?",
    r"inflict \S+ mortal damage(?=.* after (?:the|that) move ability)",
)
_OF_OTHER_THINGS = _any_of(
    *("mov", "run", "charg", "retreat", "pass", "pile", "set up", "deploy", "coherency", "visible"),
    *("control", "contest", "cast", "chant", "unbind", "banish", "spell", "prayer", "wizard"),
    *("priest", "power level", "ritual", "summon", "command", "rally", "heal", "return", "strike-"),
    *("tokens?", "picked", "pick\\b", "cannot use", "rampage", "regiment", "renown", "transport"),
)
_OURS = r"(?:this unit|(?:(?:that|an?|any|each|other) )*friendly)"
_OFFENCE = _any_of(
    rf"attacks? made (?:by|with) {_OURS}",
    r"(?:this unit's|its|their) [^.,]{,50}(?:attacks|weapons)\b",
    r"weapons used by (?:this|friendly)",
    r"(?:attacks|damage|rend) characteristics? of (?:its|this unit)",
    r"(?:save|ward) rolls (?:\w+ ){,3}for (?:an? )?enemy",
)
_DEFENCE = _any_of(
    r"that targets? (?:this unit|(?:an? |other )?friendly)",
    rf"(?:save|ward) rolls? (?:\w+ ){{,3}}for {_OURS}",
    r"(?:has|have) (?:a )?ward \(",
    r"(?:made|used) by (?:an? )?enemy",
    r"enemy\b.*\b(?:its|their) [^.,]{,50}(?:attacks|weapons)\b",
    r"would be allocated to (?:this unit|(?:an? )?friendly)",
    r"this unit would be destroyed",
)
_OF_OTHERS = _any_of("both", "friendly", "enemy", "units", "that unit", "other unit", "army")
_OF_FRIENDS = _any_of(
    "both", "friendly", "other unit", "(?:made|used) by (?:an? )?enemy", "for (?:an? )?enemy"
)
_KIND_OF_ATTACK = re.compile(r"(\w+) (?:attacks?|weapons?)\b(?! characteristic)", re.IGNORECASE)
_KINDS = {True: {"shooting", "ranged"}, False: {"combat", "melee"}}


class LeftOut(NamedTuple):
    """`owner` is the name of a unit or of an army, and `text` is in the data's own words."""

    name: str
    owner: str
    text: str

    def __str__(self) -> str:
        return f"{self.name} ({self.owner})"


class UnenforcedError(BadInputError):
    """No figure is given, since these abilities may change it."""

    def __init__(self, abilities: Sequence[LeftOut]) -> None:
        super().__init__(abilities)
        self.abilities = tuple(abilities)

    def __str__(self) -> str:
        lines = (f"- {ability}: {ability.text}" for ability in self.abilities)
        return "\n".join(
            [
                "No figure is given, as these abilities may bear on it and are not enforced:",
                *lines,
                "Add --bare to leave them out, and your own modifiers to stand in for them.",
            ]
        )


def left_out(attacker: Listed, defender: Listed, shooting: bool) -> tuple[LeftOut, ...]:
    """Those of the two units, of their armies, and of their friends' that could reach them."""
    found = []
    for unit, attacking in ((attacker, True), (defender, False)):
        for ability in unenforced(unit.army):
            owner = ability.owner
            of_friend = owner is not None and unit.entry not in ability.units
            if ability.passive and may_bear(ability.text, attacking, shooting, of_friend):
                name = owner.name if owner else unit.army.name
                found.append(LeftOut(ability.name, name, ability.text.removeprefix("Effect: ")))
    return tuple(dict.fromkeys(found))


def may_bear(text: str, attacking: bool, shooting: bool, of_friend: bool = False) -> bool:
    """`of_friend` says that the ability is that of another unit in the same army."""
    text = " ".join(text.replace("\u2019", "'").split()).removeprefix("Effect:")
    if of_friend and not _OF_OTHERS.search(text):
        return False
    if not (_OF_ATTACKS.search(text) or _OF_OTHER_THINGS.search(text)):
        return True
    parts = re.split(r"(?<=\.) |•", text)
    return any(_part_may_bear(part, attacking, shooting, of_friend) for part in parts)


def _part_may_bear(text: str, attacking: bool, shooting: bool, of_friend: bool) -> bool:
    if not _OF_ATTACKS.search(_APART_FROM_ATTACKS.sub("", text)):
        return False
    offence, defence = bool(_OFFENCE.search(text)), bool(_DEFENCE.search(text))
    if offence == defence:
        return True
    if offence != attacking or (of_friend and _only_of_its_owner(text)):
        return False
    kinds = {kind.lower() for kind in _KIND_OF_ATTACK.findall(text)}
    return not (kinds and kinds <= _KINDS[not shooting])


def _only_of_its_owner(text: str) -> bool:
    return "this unit" in text.lower() and not _OF_FRIENDS.search(text)
