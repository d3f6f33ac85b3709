"""Reads the weapon abilities of Core Rules 20.0, by their printed names or a part of one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from spearhead.dice import Dice
from spearhead.errors import BadInputError
from spearhead.names import plain_words, resolve_name
from spearhead.odds.profiles import TWO_HITS, Crit
from spearhead.odds.typed.fields import read_dice, tidy

MOST_ABILITIES = 10


@dataclass(frozen=True, slots=True)
class WeaponAbility:
    """`anti` is what the target must be for +1 Rend, and `on_charge` gives +1 Damage."""

    name: str
    crit: Crit = Crit.NONE
    crit_hits: Dice = TWO_HITS
    anti: str | None = None
    on_charge: bool = False


COMPANION = WeaponAbility("Companion")

_LABEL = "A weapon ability"
_NAMED = (
    WeaponAbility("Crit (2 Hits)", Crit.HITS),
    WeaponAbility("Crit (Auto-wound)", Crit.AUTO_WOUND),
    WeaponAbility("Crit (Mortal)", Crit.MORTAL),
    WeaponAbility("Charge (+1 Damage)", on_charge=True),
    COMPANION,
    WeaponAbility("Shoot in Combat"),
)
_ANTI = re.compile(r"anti ([a-z ]+)(?: 1 rend)?")
_CRIT_HITS = re.compile(r"(?:crit\W*)?([0-9d+ ]+)hits\)?")


def read_abilities(texts: Sequence[str]) -> list[WeaponAbility]:
    """A text may list several with commas. The same ability twice counts once."""
    parts = [part for text in texts for part in text.split(",")]
    if len(parts) > MOST_ABILITIES:
        raise BadInputError(f"The limit is {MOST_ABILITIES} weapon abilities.")
    return list(dict.fromkeys(read_ability(part) for part in parts if tidy(_LABEL, part)))


def read_ability(text: str) -> WeaponAbility:
    name = tidy(_LABEL, text)
    if anti := _ANTI.fullmatch(plain_words(name)):
        keyword = anti[1] if anti[1] == "charge" else anti[1].title()
        return WeaponAbility(f"Anti-{keyword} (+1 Rend)", anti=anti[1])
    if name.startswith("anti"):
        raise BadInputError(f"{name!r} is not an ability such as Anti-Infantry (+1 Rend).")
    if found := _CRIT_HITS.fullmatch(name):
        hits = read_dice("The number of hits", found[1])
        return WeaponAbility(f"Crit ({hits} Hits)", Crit.HITS, hits)
    return resolve_name(name, _NAMED, _names, "weapon ability")


def _names(ability: WeaponAbility) -> tuple[str, str]:
    return ability.name, ability.name.removeprefix("Crit")
