"""Made-up units, for rules that no real army shows plainly."""

from dataclasses import replace

from spearhead.abilities import Army, Warscroll, melee, ranged, unit
from spearhead.engine.army import Entry
from tests.table import Table

INCH = 25.4
SWORD = melee("Sword", 1, 4, 4, 0, 1)
BOW = ranged("Bow", 18, 1, 4, 4, 0, 1)


def scroll(name, *weapons, **changes):
    """Infantry on 1" bases, with Move 6, Health 1, Save 4+ and a sword, unless told otherwise."""
    usual = {
        "move": 6,
        "health": 1,
        "save": 4,
        "control": 1,
        "keywords": ("Infantry",),
        "base": INCH,
    }
    return Warscroll(name, weapons=weapons or (SWORD,), **usual | changes)


def army(name, *units, **more):
    """The first unit is the general."""
    first, *rest = (u if isinstance(u, Entry) else unit(u) for u in units)
    return Army(
        name, faction=name, alliance=name, units=(replace(first, general=True), *rest), **more
    )


def duel(ours=None, theirs=None, *, gap=0.4, phase="combat", traits=(), enemy_traits=()):
    """One unit a side, `gap` apart, in player 0's turn. Gives the table and the two units."""
    t = Table(
        army("Red", ours or scroll("Reds"), battle_traits=traits),
        army("Blue", theirs or scroll("Blues", health=9), battle_traits=enemy_traits),
    )
    red = t.place(t.state.units[0], 10, 8)
    blue = t.place_below(t.state.units[1], red, gap)
    if phase != "hero":
        t.skip_to(phase)
    return t, red, blue


def skirmish(ours, theirs, traits=(), enemy_traits=()):
    return Table(
        army("Red", *ours, battle_traits=traits), army("Blue", *theirs, battle_traits=enemy_traits)
    )
