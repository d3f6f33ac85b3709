"""Each Army Composition rule and FAQ answer, where it applies and where it does not."""

import pytest

from spearhead.rosters import check_roster, read_roster
from spearhead.rosters.roster import Rule

REEVE = "Regiment; Reeve; General"
PICKS = "Regiments of Renown; Hired Picks; Chief; Diggers; Diggers"
GUARD = "; Reed Guard"

LEGAL = {
    "a lone general": REEVE,
    "exactly the limit, and half of it on one unit": "0/200 pts; Regiment; Reeve; General" + GUARD,
    "five regiments": REEVE + "; Regiment; Reeve" * 4,
    "four units with the general": REEVE + GUARD * 4,
    "three units with another Hero": REEVE + "; Regiment; Reeve" + GUARD * 3,
    "a unit that takes no place": REEVE + GUARD * 4 + "; Page",
    "a Hero that the options admit": REEVE + "; Bailiff",
    "the heading names the general": "General's Regiment; Reeve" + GUARD * 4,
    "a Warmaster as general": "Regiment; Queen Sedge; General; Regiment; Reeve",
    "a Warmaster following another": "Regiment; Queen Sedge; General; Lord Heron",
    "a reinforced unit": REEVE + "; Reed Guard; Reinforced; 2x Great Maul",
    "a compulsory companion": "Regiment; Ferryman; General; Ferryman's Crew",
    "any auxiliaries": REEVE + "; Auxiliary Units; Fen Witch; Bog Wyrm; Bog Wyrm" + GUARD * 2,
    "a Regiment of Renown, whose Warmaster need not be general": f"{REEVE}; {PICKS}",
    "a Regiment of Renown without a Hero": REEVE + "; Regiments of Renown; Stray Ox",
    "two whose notes allow it": REEVE + "; Regiments of Renown; Stray Ox; Stray Ox",
    "a lore beside a Regiment of Renown's manifestation": f"Marsh Lights; {REEVE}; {PICKS}; Wisp",
    "an enhanced ally of the same faction": REEVE
    + "; Regiment of Renown; Old Friends; Reeve; Wily",
    "an enhancement from each table": REEVE + "; Stubborn; Old Lantern",
    "an enhancement for Wizards": "Regiment; Fen Witch; General; Toad Stone",
    "a lore of each kind": "Lore of Mist; Prayer Lore - Tides Prayer Lore; Marsh Lights; " + REEVE,
    "faction terrain": REEVE + "; Faction Terrain; Weir",
}

ILLEGAL = {
    Rule.POINTS_LIMIT: {
        "over the limit of 250": "0/250 pts; " + REEVE + GUARD * 2,
        "600 points at BSData's prices": "0/1000 pts; " + REEVE + "; Bog Wyrm (400)",
        "more than half": "0/1000 pts; " + REEVE + "; Bog Wyrm",
        "states no limit": REEVE + "; Auxiliary" + "; Bog Wyrm" * 4,
    },
    Rule.FACTION: {"no unit called 'Diggers'": REEVE + "; Diggers (80)"},
    Rule.FORMATIONS: {"has 2": "Flood Host; " + REEVE},
    Rule.REGIMENTS: {
        "has 6 regiments": REEVE + "; Regiment; Reeve" * 5,
        "6 regiments; the most is 5": REEVE + "; Regiment; Reeve" * 4 + f"; {PICKS}",
        "has 5 other units": REEVE + GUARD * 5,
        "has 4 other units": REEVE + "; Regiment; Reeve" + GUARD * 4,
        "5 other units; the most is 4": REEVE + "; Bailiff" + GUARD * 4,
        "not a Hero": REEVE + "; Regiment; Reed Guard",
    },
    Rule.REGIMENT_OPTIONS: {
        "Hounds cannot join": REEVE + "; Hounds",
        "Fen Witch cannot join": REEVE + "; Fen Witch",
        "2 Deputy units": REEVE + "; Bailiff; Bailiff",
        "Hounds cannot join the regiment of Fen": "Regiment; Fen Witch; General; Hounds",
        "Wyrm cannot join the regiment of Fen": "Regiment; Fen Witch; General; Bog Wyrm",
    },
    Rule.PROFILE_NOTES: {
        "may hold 1 of Bog Wyrm, not 2": REEVE + "; Bog Wyrm; Bog Wyrm",
        "must include Ferryman's Crew": "Regiment; Ferryman; General",
        "One Page is plenty": REEVE + "; Page; Page",
    },
    Rule.GENERAL: {
        "No general": "Regiment; Reeve",
        "marks Reeve, Fen Witch": REEVE + "; Regiment; Fen Witch; General",
        "Bailiff cannot be the general": "Regiment; Reeve; Bailiff; General",
        "does not lead": "Regiment; Reeve; Auxiliary; Fen Witch; General",
        "Warmaster, Queen": REEVE + "; Regiment; Queen Sedge",
        "Warmaster, Lord Heron": REEVE + "; Lord Heron",
        "in a Regiment of Renown": "Regiment; Reeve; " + PICKS.replace("Chief", "Chief; General"),
        "forbids": "Regiment; Hermit; General",
    },
    Rule.REINFORCED: {
        "unit size is 1": REEVE + "; Page; Reinforced",
        "it is Unique": "Regiment; Ferryman; General; Ferryman's Crew; Reinforced",
        "forbids": REEVE + "; Eel Catchers; Reinforced",
        "has 15 models": REEVE + "; 15 x Reed Guard",
    },
    Rule.UNIQUE: {
        "Heron is Unique": "Regiment; Lord Heron; General; Auxiliary; Lord Heron",
        "2 times": "Regiment; Queen Sedge; General; Regiment; Queen Sedge [SoG]",
    },
    Rule.RENOWN: {
        "has 2": f"{REEVE}; {PICKS}; Stray Ox",
        "has 3": REEVE + "; Regiments of Renown" + "; Stray Ox" * 3,
        "cannot join Marsh Wardens": REEVE + "; Regiments of Renown; Far Riders",
        "holds exactly": f"{REEVE}; {PICKS}{GUARD}",
        "Chief, Diggers, Diggers": f"{REEVE}; {PICKS}; Reinforced",
        "Did you mean 'Stray Ox'": REEVE + "; Regiments of Renown; Stray Foxes (100)",
    },
    Rule.AUXILIARY: {"Ferryman cannot": REEVE + "; Auxiliary Units; Ferryman"},
    Rule.TERRAIN: {
        "has 2": REEVE + "; Faction Terrain; Weir; Weir",
        "Did you mean 'Weir'": REEVE + "; Faction Terrain; Wier",
    },
    Rule.ENHANCEMENTS: {
        "2 from Heroic Traits": REEVE + "; Stubborn; Bailiff; Wily",
        "Wily is in the army 2 times": REEVE + "; Wily; Bailiff; Wily",
        "it is Unique": "Regiment; Lord Heron; General; Wily",
        "Marsh Tempers is not open": REEVE + "; Reed Guard; Wily",
        "Witch Things is not open": REEVE + "; Toad Stone",
        "another faction": f"{REEVE}; " + PICKS.replace("Chief", "Chief; Wily"),
        "no enhancement called": REEVE + "; • Sword of Nothing",
    },
    Rule.LORES: {
        "2 spell lores": "Lore of Mist; Lore of Mud; " + REEVE,
        "has 2 spell lores": "Spell Lore - Lore of Mist and Lore of Mud; " + REEVE,
        "no prayer lore called": "Prayer Lore - Lore of Mist; " + REEVE,
    },
    Rule.WARGEAR: {"Great Maul": REEVE + "; Reed Guard; 2x Great Maul"},
}


@pytest.fixture
def check(data):
    def checked(lines, top="Marsh Wardens; Dyke Watch"):
        return check_roster(read_roster(f"{top}; {lines}".replace("; ", "\n"), data))

    return checked


def rules(findings):
    return [finding.rule for finding in findings]


@pytest.mark.parametrize("lines", LEGAL.values(), ids=LEGAL)
def test_legal_armies(check, lines):
    report = check(lines)
    assert report.problems == ()
    assert Rule.READING not in rules(report.warnings)


@pytest.mark.parametrize(
    ("rule", "words"), [(rule, words) for rule, cases in ILLEGAL.items() for words in cases]
)
def test_a_broken_rule_is_the_only_problem_named(check, rule, words):
    (problem,) = check(ILLEGAL[rule][words]).problems
    assert problem.rule is rule
    assert words in problem.message


def test_an_army_needs_a_regiment_of_its_own(check):
    assert rules(check(f"Auxiliary; Reeve; {PICKS}").problems) == [Rule.REGIMENTS, Rule.GENERAL]


def test_a_unit_has_one_enhancement_of_a_type(check):
    assert "a unit may have 1 of each type" in str(check(REEVE + "; Stubborn; Wily").problems)


def test_reinforcing_doubles_the_price_and_enhancements_add_to_it(check):
    roster = check("Regiment; Fen Witch; General; Toad Stone; Reed Guard; Reinforced").roster
    assert [unit.points for unit in roster.units] == [130, 200]


def test_differing_points_are_only_warnings(check, data):
    report = check("95/200 pts; Regiment; Reeve (90); General; Reed Guard (90)")
    assert report.legal
    assert [warning.message for warning in report.warnings] == [
        "Reeve costs 90 in the list and 100 in the data.",
        "Reed Guard costs 90 in the list and 100 in the data.",
        "The list states 95 points, but its lines add up to 180.",
        f"At {data.prices} the army costs 200 points.",
    ]


def test_a_price_that_ignores_reinforcing_is_traced_to_its_unit(check):
    report = check("Regiment; Reeve (100); General; Reed Guard (100); Reinforced; Reed Guard (100)")
    assert report.warnings[0].message == (
        "Reed Guard (reinforced, unit 2 of Regiment 1) costs 100 in the list and 200 in the data. "
        "Reinforcing a unit doubles its price."
    )
    assert [u["differing_data_points"] for u in report.to_json()["units"]] == [None, 200, None]
    dearer = check("Regiment; Reeve (100); General; Reed Guard (180); Reinforced")
    assert "doubles" not in dearer.warnings[0].message


def test_a_missing_price_is_remarked_on_only_among_others(check):
    (warning,) = check("Regiment; Reeve (100); General; Reed Guard").warnings
    assert warning.message == "Reed Guard has no price in the list, so the data's 100 is used."
    assert not check("Regiment; Reeve; General; Reed Guard").warnings


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Wet Feet 2 730/1000 pts", "Wet Feet 2"),
        ("Wet Feet (730 points) - ✦ General's Handbook 2025-26", "Wet Feet"),
        ("730/1000 pts; Grand Alliance Order", ""),
    ],
)
def test_a_list_is_named_by_its_title(check, title, name):
    assert check(REEVE, f"{title}; Marsh Wardens").roster.name == name


def test_the_limit_binds_at_the_prices_of_the_data(check, data):
    full = "400/400 pts; Regiment; Reeve (100); General" + "; Reed Guard (100)" * 3
    assert check(full).legal
    (problem,) = check(full + "; Reinforced").problems
    assert problem.message == (
        f"The army costs 500 points at {data.prices} (400 in the list), over the limit of 400."
    )


@pytest.mark.parametrize(("season", "points"), [("2024-25", 400), ("2025-26", 460)])
def test_each_auxiliary_unit_costs_20_more_than_the_last(check, season, points):
    roster = check(f"General's Handbook {season}; {REEVE}; Auxiliary Units" + GUARD * 3).roster
    assert roster.points == roster.data_points == points


def test_an_old_list_is_told_what_has_changed(check):
    old = "General's Handbook 2024-25; Regiment; Reeve (90); General; • Sword of Nothing; Auxiliary"
    warning = check(old + GUARD * 2).warnings[0].message
    assert warning == (
        "The list is for General's Handbook 2024-25, an old season. It is judged by the battle "
        "profiles of General's Handbook 2025-26. Since then, 1 of its prices has changed; the data "
        "has dropped or renamed 'Sword of Nothing'; a surcharge of 20 points has been put on its "
        "auxiliary units."
    )


@pytest.mark.parametrize(
    "witch", ["(130); Toad Stone", "(120); Toad Stone (10)", "(130); Toad Stone - (10) Points"]
)
def test_an_enhancement_is_paid_for_once(check, witch):
    report = check(f"130/1000 pts; General's Regiment; Fen Witch {witch}")
    assert (report.roster.points, report.warnings) == (130, ())


def test_a_regiment_of_renown_has_one_price(check):
    assert check(f"{REEVE}; {PICKS}").roster.points == 400


def test_an_army_of_renown_replaces_the_faction_rules(check):
    report = check(
        f"Spell Lore - Lore of Mist; {REEVE}; Reed Guard (100)", "Marsh Wardens | Night Watch"
    )
    assert rules(report.problems) == [Rule.LORES, Rule.FACTION, Rule.PROFILE_NOTES]
    assert [trait.name for trait in report.roster.faction.battle_traits] == ["Owl Eyes"]


def test_an_army_of_renown_may_have_faction_terrain(check):
    report = check(f"{REEVE}; Auxiliary; Bailiff; Weir", "Marsh Wardens | Night Watch")
    assert report.legal
    assert len(report.roster.terrain) == 1


@pytest.mark.parametrize(("season", "warnings"), [("2024-25", 2), ("2025-26", 0), ("2031-32", 1)])
def test_a_warscroll_from_another_season_is_a_warning(check, season, warnings):
    report = check(f"General's Handbook {season}; General's Regiment; Queen Sedge [SoG]")
    assert report.legal
    assert rules(report.warnings) == [Rule.SEASON] * warnings


def test_legends_and_a_missing_formation_are_warnings(check):
    report = check(REEVE + "; Regiment; Hermit", "Marsh Wardens")
    assert report.legal
    assert rules(report.warnings) == [Rule.FORMATIONS, Rule.SEASON]
