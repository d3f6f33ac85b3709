"""Border War with made-up armies. Player 0 has the top half of a 44" by 30" table."""

from dataclasses import replace

from spearhead.battlepacks.border_war.terrain_list import Feature
from spearhead.engine.army import Composition
from tests.made_up import army, scroll
from tests.table import Table

LORD = scroll("Lord", keywords=("Hero", "Infantry"), health=5)
BLUES = scroll("Blues", health=9)


def roster(name, *units, traits=(), points=1000, limit=1000, regiments=None):
    """By default, all of the units proper form one regiment."""
    built = army(name, *units, battle_traits=traits)
    proper = tuple(n for n, entry in enumerate(built.units) if entry.warscroll.is_unit)
    numbers = {place: n for n, places in enumerate(regiments or (proper,)) for place in places}
    built.units = tuple(replace(e, regiment=numbers.get(n)) for n, e in enumerate(built.units))
    built.composition = Composition(points, limit)
    return built


def war(ours, theirs=(BLUES,), *, traits=(), enemy_traits=(), modules=(), points=9):
    armies = roster("Red", *ours, traits=traits), roster("Blue", *theirs, traits=enemy_traits)
    t = Table(*armies, battlepack="border-war", modules=modules)
    for player in (0, 1):
        t.set_mark("command points", points, player=player)
    return t


def feature(t, kind, x, y, size="small"):
    field = t.state.battlefield
    t.reshape(
        terrain=(
            *field.terrain,
            Feature(kind.title(), kind, size).at((x, y, 0), len(field.terrain)),
        )
    )
    return t.state.battlefield.terrain[-1]
