import json

import pytest

from spearhead import records
from spearhead.errors import BadInputError
from spearhead.game import Game
from spearhead.rosters import army_of, playability, read_roster
from spearhead.rosters.imported import ArmyProfile, build_army, is_manual, profile_of, unenforced
from spearhead.rosters.imported.summoning import in_parts
from tests.answers import row
from tests.rosters.imported.scenes import LIST, text, war
from tests.table import Table


@pytest.fixture
def army(data):
    return army_of(read_roster(LIST, data))


def test_a_list_brings_its_profiles_regiments_and_pieces(army):
    witch, guard, catchers, weir, wisp = army.units
    assert (witch.general, witch.warscroll.ward) == (True, 5)
    assert witch.warscroll.keywords == ("Hero", "Infantry", "Wizard", "Wizard (2)")
    assert [model.name for model in guard.models[:3]] == ["Musician", "Musician", ""]
    assert [model.weapons[0].name for model in guard.models].count("Great Maul") == 2
    assert guard.models[0].base_mm == (60, 35)
    assert guard.models[0].weapons[0].abilities == ("Anti-Infantry (+1 Rend)", "Charge (+1 Damage)")
    assert [entry.regiment for entry in army.units] == [0, 0, None, None, None]
    assert [entry.warscroll.kind for entry in (catchers, weir, wisp)] == [
        "unit",
        "faction terrain",
        "manifestation",
    ]
    assert (str(wisp.warscroll.move), wisp.warscroll.save, wisp.warscroll.banishment) == (
        "D6+8",
        7,
        7,
    )


def test_an_enhancement_is_only_its_own_units(data):
    army = army_of(read_roster(LIST + "Regiment 1\nFen Witch\n", data))
    t = Table(army, "skaven-1000", battlepack="border-war")
    (held,) = (held for held in army.abilities if held.origin == "enhancement")
    assert [unit.name for unit in t.state.units if held.belongs_to(unit)] == ["Fen Witch A"]
    assert held.text.startswith("Given to Fen Witch A. ")
    assert [scroll.id for scroll in army.warscrolls].count("fen-witch") == 1
    assert [each.units for each in unenforced(army) if each.name == held.name] == [army.units[:1]]


def test_each_ability_is_filed_under_what_brings_it(data):
    army = army_of(read_roster(LIST + "Regiments of Renown\nHired Picks\n", data))
    sources = {held.name: held.origin for held in army.abilities}
    assert sources["Dyke Watch"] == "battle_formation"
    assert sources["Summon Wisp"] == "spell"
    assert sources["Paid by the Yard"] == "regiment_of_renown"


def test_a_regiment_of_renown_brings_its_own(data):
    army = army_of(read_roster(LIST + "Regiments of Renown\nHired Picks\n", data))
    assert [entry.regiment for entry in army.units[:6]] == [0, 0, None, 1, 1, 1]
    assert "Paid by the Yard" in [held.name for held in army.abilities]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (LIST.replace("Eel Catchers", "Newts (90)"), "no Newts"),
        (LIST.replace("General's Regiment", "Regiment 1"), "no general"),
    ],
)
def test_a_list_that_cannot_play_says_why(data, pasted, cause):
    roster = read_roster(pasted, data)
    assert cause in playability(roster)["unplayable"]
    with pytest.raises(BadInputError, match=cause):
        army_of(roster)


@pytest.mark.parametrize(("more", "offered"), [("", True), (" It then explodes.", False)])
def test_a_plain_summoning_is_enforced(data, more, offered):
    call = text(
        "Call Wisp",
        kind="Spell",
        value=5,
        keywords=("SPELL", "SUMMON"),
        declare="If there is not a Wisp out, pick a friendly Wizard to try this charm, "
        "then make a lucky roll of 2D6.",
        effect=f'Set up a Wisp wholly within 6" of the caster.{more}',
    )
    t = war(data, call, controls=False)
    witch = t.place("Fen Witch", 5, 5)
    assert t.can_use("Call Wisp", witch) == offered
    if offered:
        t.use("Call Wisp", witch, row(8, 5), dice=[2, 3])
        assert t.unit("Wisp").on_table


def test_a_saved_battle_carries_its_army(army):
    game = Game(army, "skaven-1000", battlepack="border-war", seed=3)
    opened = records.from_record(json.loads(json.dumps(records.to_record(game)))).game
    assert opened.setup.armies[0].profile == army.profile
    assert records.checkpoint(opened) == records.checkpoint(game)


@pytest.mark.parametrize(
    "damage", [{"general": 4}, {"regiments": [[0, 0]]}, {"units": []}, {"name": "x" * 201}]
)
def test_a_damaged_profile_is_refused(army, damage):
    saved = records.checkpoint(Game(army, "skaven-1000", battlepack="border-war", seed=3))
    saved["setup"]["armies"][0] |= damage
    with pytest.raises(BadInputError):
        records.restore(saved)


def test_a_summoning_gives_a_manifestation_its_parts(army):
    wisp = ArmyProfile.model_validate(army.profile).units[-1]
    words = 'Set up a Wisp. A Wisp has 3 parts that hover within 5" of each other.'
    assert in_parts(wisp, [text("Call Wisp", effect=words)]) == wisp
    parted = in_parts(wisp, [text("Call Wisp", effect=words, keywords=("SUMMON",))])
    assert (parted.models[0].number, parted.spread) == (3, 5)


def with_first_unit(data, copies=1, **changes):
    profile = profile_of(read_roster(LIST, data))
    units = (*profile.units, *[profile.units[0].model_copy(update=changes)] * copies)
    return build_army(profile.model_copy(update={"units": units}))


def test_a_list_is_checked_as_an_army_file_is(data):
    with pytest.raises(BadInputError, match="Fen Witch: save: must be a number from 2 to 7, not 1"):
        with_first_unit(data, save=1)
    with pytest.raises(BadInputError, match="units: at most 26 can be Fen Witch, not 27"):
        with_first_unit(data, copies=26)


def test_a_list_that_is_too_large_is_told_the_limit(data):
    with pytest.raises(BadInputError, match=r"\(units: the limit is 60\)"):
        army_of(read_roster(LIST + "Auxiliary Units\n" + "Eel Catchers\n" * 60, data))


def test_a_unit_can_be_played_without_the_trait_that_would_mark_it(data):
    impact = text("Blazing Impact", enforced=True)
    army = with_first_unit(data, keywords=("Stormcast Eternals",), abilities=(impact,))
    assert not is_manual(army.units[-1].warscroll.abilities[0])
