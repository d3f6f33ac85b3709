"""Abilities that more than one Sons of Behemat army has."""

from spearhead.abilities import Passive, gains_keyword, kw, loses_keyword
from spearhead.abilities.selectors import The
from spearhead.engine.context import Context
from spearhead.engine.unit import Unit


def _general(context: Context) -> Unit:
    """Unlike `GENERAL`, it is found off the battlefield too, where reinforcements are picked."""
    return next(u for u in context.state.units if u.general and u.player == context.player)


def heroic_general(name: str) -> Passive:
    """The general shares a warscroll with the other gargants, but is a Hero and never returns."""
    boss = The("your general", _general)
    return Passive(name, gains_keyword(boss, kw.HERO), loses_keyword(boss, kw.REINFORCEMENTS))
