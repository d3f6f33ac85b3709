"""What a roster puts on the table."""

from dataclasses import replace

import pytest

from spearhead import records
from spearhead.armies import find_army
from spearhead.armies.matched_play.skaven_1000 import CLAWLORD, GREY_SEER, ROSTER
from spearhead.engine.army import general, unit
from spearhead.errors import BadInputError
from spearhead.factions.ready_made import enhanced
from spearhead.game import Game
from spearhead.rules import muster
from tests.armies.matched_play.scenes import SKAVEN, STORMCAST, war
from tests.formats import stored


def held(army, name):
    return next(each for each in army.abilities if each.name == name)


@pytest.mark.parametrize(
    ("name", "key", "source"),
    [
        ("Heavens-sent", "heavens-sent", "battle_trait"),
        ("Synchronised Strikes", "synchronised-strikes", "battle_formation"),
        ("Starfall", "starfall", "spell"),
        ("Summon Burning Head", "summon-burning-head", "spell"),
        ("Translocation", "translocation", "prayer"),
        ("Staunch Defender", "lord-relictor/staunch-defender", "enhancement"),
        ("Mortis Priest", "lord-relictor/mortis-priest", "warscroll"),
    ],
)
def test_each_ability_is_filed_as_what_it_is_under_its_released_key(name, key, source):
    found = held(find_army(STORMCAST), name)
    assert (found.key, found.origin, found.optional) == (f"{STORMCAST}/{key}", source, False)


def test_an_enhancement_is_its_bearers_and_neither_the_generals_a_twins_nor_a_replacements():
    regiments = ((general(GREY_SEER),), (unit(CLAWLORD),), (enhanced(unit(CLAWLORD), "Foulhide"),))
    army = replace(ROSTER, regiments=regiments).army()
    t = war(army, STORMCAST)
    heroes = [t.place(t.state.units[n], 5 + 5 * n, 5, damage=2) for n in range(3)]
    t.skip_to("end of turn")
    assert [t.can_use("Foulhide", hero) for hero in heroes] == [False, False, True]
    foulhide = held(army, "Foulhide")
    assert foulhide.text.startswith("Given to Clawlord on Gnaw-beast B. ")
    assert "general" not in foulhide.text
    again = muster.new_unit(t.state, 0, heroes[2].entry, "Again", heroes[2].roster)
    again.replacement = True
    assert (foulhide.belongs_to(again), again.regiment) == (False, None)


def test_a_unit_knows_its_regiment_and_still_does_when_its_battle_is_opened_again():
    game = Game(SKAVEN, STORMCAST, battlepack="border-war", seed=1)
    for each in (game, records.from_record(records.to_record(game)).game):
        regiments = [unit.regiment for unit in each.state.units if unit.warscroll.is_unit]
        assert regiments == [0, 0, 0, 1, 1, 1, 2, 2, 0, 0, 0, 0, 1, 1, None]


def test_only_a_spearhead_roster_leaves_picks_open():
    spearhead = [each.origin for each in find_army("gnawfeast").abilities if each.optional]
    assert spearhead == ["regiment_ability"] * 2 + ["enhancement"] * 4
    assert not any(each.optional for each in find_army(SKAVEN).abilities)


@pytest.mark.parametrize(
    "pick",
    [
        {"formation": "Thunderhead Host"},
        {"auxiliaries": (unit(replace(CLAWLORD, name="Liberators")),)},
        {"lores": ("Claw-horde",)},
        {"auxiliaries": (enhanced(unit(CLAWLORD), "Mirrorshield"),)},
    ],
)
def test_a_pick_that_the_faction_does_not_offer_is_refused(pick):
    with pytest.raises(BadInputError, match="Skaven has no"):
        replace(ROSTER, **pick).army()


def test_twins_in_a_battle_of_format_1_are_each_in_their_own_regiment():
    game = records.from_record(stored.saved_battle("border-war-mid-ability")).game
    clanrats = [unit for unit in game.state.units if unit.warscroll.name == "Clanrats"]
    assert [unit.regiment for unit in clanrats[:2]] == [0, 1]
