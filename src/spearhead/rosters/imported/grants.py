"""The keywords that a unit is given by its options, its enhancements or its regiment."""

import re
from collections.abc import Iterable, Iterator

from spearhead.abilities import THIS, Passive, gains_keyword, set_to, stats
from spearhead.rosters.imported.profile import AbilityProfile
from spearhead.rosters.warscroll import AbilityText, Grant, plain_keyword

_CALLING = re.compile(
    r"(?:This unit|If this unit is not an? (?P<unless>\w+(?: or \w+)?), (?:it|they)) "
    r"ha(?:s|ve) (?P<keyword>(?:Wizard|Priest) \(\d\))(?:\.|$)"
)
_KEYWORD = re.compile(r"This unit has the (?P<keyword>[\w' -]+) keyword(?:\.|$)")
_WINGS = re.compile(
    r'If this unit has \w+, it has a Move characteristic of (\d\d?)" and has (Fly)\.?'
)
_OWN_FACTION = "faction keywords that matches your army's faction"


def grants_in(abilities: Iterable[AbilityText]) -> Iterator[Grant]:
    """The data marks few of them, so they are also read from the opening words of a passive."""
    for ability in abilities:
        words = " ".join(ability.effect.split()) if ability.kind == "Passive" else ""
        if found := _CALLING.match(words):
            unless = (found["unless"] or "").upper().split(" OR ")
            yield Grant(found["keyword"].upper(), tuple(filter(None, unless)))
        elif found := _KEYWORD.match(words):
            yield Grant(found["keyword"].upper())
        elif found := _WINGS.fullmatch(words):
            yield Grant(found[2].upper())


def faction_grants(abilities: Iterable[AbilityText], faction: str) -> Iterator[Grant]:
    """A Regiment of Renown may take the keyword of the faction that it joins."""
    if any(_OWN_FACTION in each.effect and faction in each.effect for each in abilities):
        yield Grant(faction.upper())


def with_grants(printed: tuple[str, ...], grants: Iterable[Grant]) -> tuple[str, ...]:
    """A unit that has a keyword already, as a Wizard (2) has Wizard, keeps its own value."""
    own = {*printed, *map(plain_keyword, printed)}
    given = (g.keyword for g in grants if own.isdisjoint((plain_keyword(g.keyword), *g.unless)))
    return tuple(dict.fromkeys((*printed, *given)))


def wings(text: AbilityProfile) -> Passive | None:
    """The ability of an option that only changes how its unit moves."""
    found = _WINGS.fullmatch(" ".join(text.effect.split()))
    if not found or text.kind != "Passive":
        return None
    return Passive(
        text.name, set_to(THIS, stats.MOVE, int(found[1])), gains_keyword(THIS, found[2])
    )
