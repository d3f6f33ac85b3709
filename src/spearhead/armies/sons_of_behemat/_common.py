"""Abilities that more than one Sons of Behemat army has."""

from spearhead.abilities import GENERAL_ANYWHERE, Passive, gains_keyword, kw, loses_keyword


def heroic_general(name: str) -> Passive:
    """The general shares a warscroll with the other gargants, but is a Hero and never returns."""
    boss = GENERAL_ANYWHERE  # Reinforcements are picked off the battlefield.
    return Passive(name, gains_keyword(boss, kw.HERO), loses_keyword(boss, kw.REINFORCEMENTS))
