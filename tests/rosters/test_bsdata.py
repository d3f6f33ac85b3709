import pytest

from spearhead.errors import BadInputError
from spearhead.rosters import DataFolder
from spearhead.rosters.bsdata import files
from spearhead.rosters.warscroll import Weapon
from tests.rosters.catalogues import NEW, OLD, catalogue, entry, link, shared, unit, write_data


@pytest.fixture
def wardens(data):
    return data.faction("Marsh Wardens")


def named(name, things):
    return next(thing for thing in things if thing.name == name)


def test_the_folder_lists_factions_but_not_libraries(data):
    assert sorted(data.titles) == ["Hill Clans", "Marsh Wardens", "Marsh Wardens - Night Watch"]
    assert data.seasons == (OLD, NEW)


def test_a_warscroll_has_its_figures_weapons_and_abilities(wardens):
    guard = named("Reed Guard", wardens.units).warscroll
    assert (guard.move, guard.health, guard.save, guard.control, guard.size) == ("5", 2, 4, 1, 5)
    assert (guard.ward, guard.keyword_value("MUSICIAN")) == (None, 5)
    assert guard.models[0].wargear[0].weapons == (
        Weapon(
            "Reed Spear",
            None,
            "D3+1",
            3,
            4,
            1,
            "2",
            ("Anti-Infantry (+1 Rend)", "Charge (+1 Damage)"),
        ),
    )
    (ability,) = guard.abilities
    assert (ability.name, ability.timing) == ("Dig In", "Your Hero Phase")
    assert ability.text == "Declare: Pick it.\nEffect: It helps."


def test_keywords_carry_their_values(wardens):
    witch = named("Fen Witch", wardens.units).warscroll
    assert (witch.ward, witch.keyword_value("WIZARD"), witch.has("WIZARD")) == (5, 2, True)


def test_a_battle_profile_has_its_points_and_options(wardens):
    reeve = named("Reeve", wardens.units)
    assert (reeve.points, reeve.regiment_options) == (100, ("INFANTRY", "MONSTER", "Deputy"))
    assert reeve.enhancement_kinds == ("Heroic Traits", "Artefacts of Power")


def test_a_manifestation_lore_has_its_spells_and_warscrolls(wardens):
    lore = named("Marsh Lights", wardens.lores)
    assert [(spell.kind, spell.value) for spell in lore.abilities] == [("Spell", 6)]
    (wisp,) = lore.manifestations
    assert (wisp.move, wisp.save, wisp.banishment) == ("D6+8", None, 7)
    assert wisp.models[0].bases[0].mm == (50, 50)


@pytest.mark.parametrize(("season", "points"), [(OLD, 0), (NEW, 20), (None, 20)])
def test_prices_follow_the_season(data, season, points):
    assert data.faction("Marsh Wardens", season).terrain[0].points == points


def test_a_regiment_of_renown_has_its_members_and_abilities(data, wardens):
    regiment = data.regiment_of_renown("Hired Picks", wardens)
    assert [each.name for each in regiment.members] == ["Chief", "Diggers", "Diggers"]
    assert [each.name for each in regiment.manifestations] == ["Wisp"]
    assert [each.name for each in regiment.abilities] == ["Paid by the Yard"]


def test_only_the_files_that_a_faction_needs_are_parsed(tmp_path):
    cut_short = catalogue("Hill Clans", link("Chief"))[:-20]
    data = DataFolder(write_data(tmp_path, **{"Hill Clans.cat": cut_short}))
    assert data.faction("Marsh Wardens").units
    with pytest.raises(BadInputError, match=r"Hill Clans\.cat cannot be read"):
        data.faction("Hill Clans")


def clans(*entries):
    return catalogue("Hill Clans", link("Chief"), shared("sharedSelectionEntries", *entries))


def chief_with(option):
    return unit("Chief", "HERO", wargear=[link(option)])


BAD_CATALOGUES = {
    "document type or entities": '<!DOCTYPE c [<!ENTITY e "x">]>' + catalogue("Hill Clans"),
    "cannot be read": "",
    "100 levels deep": clans("<a>" * 200 + "</a>" * 200),
    "needs 'Chief'": clans(),
    "more than 12 deep": clans(chief_with("Loop"), entry("Loop", link("Loop"))),
    "the most is 200": clans(unit("Chief", "HERO", size=10**9)),
    "more than 2,000 entries": clans(
        chief_with("0"), *(entry(str(n), *[link(str(n + 1))] * 9) for n in range(8)), entry("8")
    ),
    "larger than": clans(" " * 100_001),
}


@pytest.mark.parametrize("words", BAD_CATALOGUES)
def test_a_bad_catalogue_is_refused(tmp_path, monkeypatch, words):
    monkeypatch.setattr(files, "MAX_STEPS", 2000)
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 100_000)
    data = DataFolder(write_data(tmp_path, **{"Hill Clans.cat": BAD_CATALOGUES[words]}))
    with pytest.raises(BadInputError, match=words):
        data.faction("Hill Clans")
