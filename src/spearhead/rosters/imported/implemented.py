"""Which imported abilities are the very ones that the ready-made armies enforce.

An ability is known by a fingerprint of its name, timing, value and words. So one that the data has
since reworded is left to the players, and none of the data's text is kept here.
"""

from functools import cache
from hashlib import sha256

from spearhead.armies import matched_play_armies
from spearhead.engine.ability import Ability, Passive
from spearhead.rosters.imported.profile import AbilityProfile
from spearhead.rosters.text import key
from spearhead.rosters.warscroll import AbilityText

SPARE_TERRAIN = {"Splinters of the Vermindoom": ("Gnawhole", 3)}
"""The faction terrain that an ability needs the army to have."""

FINGERPRINTS = {
    "Always Three Clawsteps Ahead": "ae3407f34b9e",
    "Astral Compass": "c7b43b7a4950",
    "Blazing Impact": "2f5340dc96cc",
    "Bless Weapons": "cbdeeecbf5ca",
    "Bounteous Healing": "821d09233e5b",
    "Brace for Impact": "8afd32ec3f00",
    "Burning Up": "bcfea217b21b",
    "Claw-picked": "862d67c0cda5",
    "Cornered Rat": "ce0012313e3f",
    "Cruel Commander": "f788d6a077df",
    "Elite Bodyguard": "61678b637225",
    "Foulhide": "6d6b10d52f1c",
    "Gnawhole Ambush": "26404523d5e3",
    "Healing Storm": "8e5863a29e3f",
    "Heavens-sent": "ab851bf07fb2",
    "Hold the Shieldwall": "02434d8b424a",
    "Indomitable Loreseekers": "93a8fce6cd4e",
    "Lightning Blast": "6787baab2180",
    "Lightning Strikes": "601b687a1dd2",
    "Lord of Flesh-grafting": "8ea26e9937ed",
    "Mirrorshield": "cc592e4cea63",
    "Mortis Priest": "59b843cea5a0",
    "Ravening Hunger": "1092d8a17ad2",
    "Restored Vigour": "6ffea127d555",
    "Scions of the Storm": "16edc9d8c091",
    "Seething Swarm": "d9fa8c1cd681",
    "Short-tempered": "e6006a973f0b",
    "Skitterleap": "9faa784bbb33",
    "Splinters of the Vermindoom": "da49a777743e",
    "Stalwart Defenders": "526e4fe557f1",
    "Star-marked": "5a40d9e104f0",
    "Starfall": "b07bb0806529",
    "Staunch Defender": "a464c9aaa84d",
    "Step Into the Storm": "00a325ba3d32",
    "Synchronised Strikes": "70f581c4cd7a",
    "The Celestial Realm": "5e60a0d48313",
    "The Endless Vermintide": "afab8efb3017",
    "The Lurking Vermintide": "44639ea72381",
    "Their Finest Hour": "0d98325b14a2",
    "Thundershock": "536b60e455b6",
    "Too Quick to Hit-hit": "f3ca42e547b7",
    "Translocation": "e6e7b0032e1e",
    "Tunnels Through Reality": "a74915edadee",
    "Tyrannical Packmaster": "03866d2692f7",
    "Unleashed Warp-fury": "24722928a830",
    "Vanguard Chamber": "3fabf8420713",
    "Volatile Ground": "7bb84226db9c",
    "Warpgale": "3369b0733edf",
    "Warpstone Shards": "2ed6aa2fe0c4",
    "Warpstone Snipers": "596020197952",
    "Wither": "ad395e00954f",
}


def fingerprint(ability: AbilityText) -> str:
    words = key(f"{ability.name} {ability.timing} {ability.value} {ability.text}")
    return sha256(words.encode()).hexdigest()[:12]


def is_implemented(ability: AbilityText) -> bool:
    return FINGERPRINTS.get(ability.name) == fingerprint(ability)


@cache
def _implementations() -> dict[tuple[str, bool], Ability | Passive]:
    helds = (held for army in matched_play_armies() for held in army.abilities)
    return {(held.name, held.of_unit): held.ability for held in helds if held.name in FINGERPRINTS}


def implementation(ability: AbilityProfile, of_unit: bool) -> Ability | Passive | None:
    return _implementations().get((ability.name, of_unit)) if ability.enforced else None
