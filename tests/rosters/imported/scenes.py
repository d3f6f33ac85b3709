"""A made-up imported army, with whichever abilities a test gives it."""

from spearhead.rosters import read_roster
from spearhead.rosters.imported import build_army, profile_of
from spearhead.rosters.imported.profile import AbilityProfile
from tests.table import Table

LIST = """Marsh Wardens | Dyke Watch
Manifestation Lore - Marsh Lights

General's Regiment
Fen Witch
• Wily
Reed Guard
• Reinforced
• 2x Great Maul

Auxiliary Units
Eel Catchers

Faction Terrain
Weir
"""


def text(name, timing="Your Hero Phase", kind="Activated", **more):
    blank = {"declare": "", "effect": "It helps.", "used_by": "", "keywords": (), "value": None}
    return AbilityProfile(name=name, timing=timing, kind=kind, **blank | more)


def war(data, *traits, controls=True):
    profile = profile_of(read_roster(LIST, data), controls)
    army = build_army(profile.model_copy(update={"abilities": (*profile.abilities, *traits)}))
    t = Table(army, "skaven-1000", battlepack="border-war")
    t.set_mark("command points", 4)
    return t
