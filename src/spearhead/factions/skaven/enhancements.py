"""Skaven enhancements, by table."""

from spearhead.abilities import (
    D3, END_OF_ANY_TURN, THIS, Ability, Heal, Passive, add, stats, wholly_within,
)  # fmt: skip
from spearhead.factions.declarations import ByOwner
from spearhead.factions.skaven.selectors import SKAVEN

SHORT_TEMPERED = Passive(
    "Short-tempered",
    add(SKAVEN & wholly_within(13), stats.RUN_ROLL, 1),
    add(SKAVEN & wholly_within(13), stats.CHARGE_ROLL, 1),
)
FOULHIDE = Ability("Foulhide", END_OF_ANY_TURN, effect=Heal(D3, THIS))

TABLES: dict[str, ByOwner] = {
    "Devious Machinators": {"Short-tempered": (SHORT_TEMPERED,)},
    "Relics of Ruin": {"Foulhide": (FOULHIDE,)},
}
