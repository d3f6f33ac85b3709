import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spearhead.errors import BadInputError
from spearhead.rosters import check_roster, read_roster
from spearhead.rosters.loadout import equip
from tests.rosters import lists

VARIANTS = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "unmarked UTF-16": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "smart punctuation": lambda text: text.replace("'", "\u2019").replace("-", "\u2013"),
    "wide brackets": lambda text: text.replace(")", "\uff09").replace(" ", "\xa0"),
    "other bullets": lambda text: text.replace("•", "*"),
    "no bullets": lambda text: re.sub(r"(?m)^[•-] ", "", text),
    "bullets everywhere": lambda text: re.sub(r"(?m)^", "▪\t", text),
    "terminal colours": lambda text: text.replace("Reeve", "\x1b[32mReeve\x1b[0m"),
    "capitals": str.upper,
    "small letters": str.lower,
    "blank lines": lambda text: text.replace("\n", "\n \n\n"),
}


def read(text, data):
    return check_roster(read_roster(text, data)).to_json()


@pytest.mark.parametrize("text", [lists.APP, lists.NEW_RECRUIT, lists.SIGDEX, lists.SCROLLCASTER])
def test_each_builder_with_headings_gives_the_same_army(data, text):
    result = read(text, data)
    assert [(unit["group"], unit["name"], unit["points"]) for unit in result["units"]] == [
        ("Regiment 1", "Reeve", 100),
        ("Regiment 1", "Reed Guard", 200),
        ("Regiment 2", "Ferryman", 200),
        ("Regiment 2", "Ferryman's Crew", 0),
        ("Auxiliary", "Marsh Wardens Hounds", 70),
        ("Auxiliary", "Reed Guard", 100),
    ]
    assert (result["faction"], result["formation"]) == ("Marsh Wardens", "Dyke Watch")
    assert (result["points"], result["faction_terrain"]) == (730, "Weir")
    assert sorted(result["lores"]) == ["Lore of Mist", "Marsh Lights"]
    assert result["problems"] == result["warnings"] == []


def test_listbot_shows_regiments_and_reinforcement_by_model_counts(data):
    result = read(lists.LISTBOT, data)
    assert [(unit["group"], unit["warscroll"], unit["reinforced"]) for unit in result["units"]] == [
        ("Regiment 1", "Queen Sédge (Scourge of Ghyran)", False),
        ("Regiment 2", "Reeve", False),
        ("Regiment 2", "Reed Guard", True),
        ("Regiment 2", "Bailiff", False),
    ]
    assert result["problems"] == result["warnings"] == []


@pytest.mark.parametrize("vary", VARIANTS.values(), ids=VARIANTS)
def test_how_the_text_was_saved_changes_nothing(data, vary):
    for text in (lists.APP, lists.LISTBOT.replace("Sedge", "Sédge")):
        assert read(vary(text), data) == read(text, data)


@pytest.mark.parametrize(
    "name", ["Scourge of Ghyran Queen Sedge", "Scourge of Ghyran: Queen Sédge"]
)
def test_the_season_may_come_before_a_name(data, name):
    (unit,) = read(f"Marsh Wardens\n{name} (420)", data)["units"]
    assert (unit["name"], unit["warscroll"]) == (name, "Queen Sédge (Scourge of Ghyran)")


@pytest.mark.parametrize("line", ["Rade Gard (100)", "Reed Gurds", "Reed Guard with Slings (100)"])
def test_an_unknown_unit_is_kept_and_gets_a_suggestion(data, line):
    result = read(lists.APP.replace("Reed Guard (100)", line), data)
    assert result["units"][-1]["warscroll"] is None
    assert len(result["units"]) == 6
    (problem,) = result["problems"]
    assert problem.endswith("Did you mean 'Reed Guard'?")


@pytest.mark.parametrize("name", ["Stubborn", "Reinforced", "Dyke Watch", "Lore of Mist"])
def test_a_misspelt_pick_gets_a_suggestion(data, name):
    result = read(lists.APP.replace(name, name[:-1] + "zz"), data)
    assert result["problems"][0].endswith(f"Did you mean '{name}'?")


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("Marsh Lights", "Marsh Ligts"),
        ("Reed Guard", "Reed Gaurd"),
        ("Stubborn", "Stuborn"),
        ("Dyke Watch", "Dike Watch"),
        ("Reinforced", "Reinforcd"),
        ("| Marsh Wardens", "| Marsh Wordens"),
    ],
)
def test_the_only_very_near_name_is_taken_with_a_warning(data, name, slip):
    result, clean = read(lists.APP.replace(name, slip), data), read(lists.APP, data)
    assert result["legal"]
    assert result["data_points"] == clean["data_points"]
    name, slip = name.strip("| "), slip.strip("| ")
    assert result["warnings"] == [f"Reading the list: '{slip}' is read as '{name}'."]


@pytest.mark.parametrize(
    "line", ["Reeve (Scourge of Ghyran)", "Queen Sedge (Scourge of Aqshy)", "• Bailifs"]
)
def test_no_guess_changes_a_season_or_makes_an_option_a_unit(data, line):
    result = read(lists.APP.replace("• Stubborn", line), data)
    assert not result["legal"]
    assert not any("read as" in warning for warning in result["warnings"])


@pytest.mark.parametrize(
    ("plain", "printed"),
    [
        *(
            ("Reeve (100)", f"Reeve{price}")
            for price in (" 100pts", " - 100 points", " [100]", " 100", " (100) (Old Boots)")
        ),
        ("• Stubborn", "[Heroic Trait: Stubborn]"),
        ("• Stubborn", "• Stubborn (Scourge of Aqshy)\n• Legends"),
        ("Lore of Mist", "The Lore of Mist (Scourge of Aqshy)"),
        ("• Reinforced\n• 2 Great Maul", "[Reinforced ; Great Maul x2]"),
    ],
)
def test_each_way_to_print_a_line_gives_the_same_army(data, plain, printed):
    assert read_roster(lists.APP.replace(plain, printed), data) == read_roster(lists.APP, data)


@pytest.mark.parametrize(
    "line",
    [
        *("Diggers", "diggers!", "• Diggers", "5 Diggers", "Diggers 80pts", "Chief - 150"),
        *("Moon Wardens", "moon wardens", "- 5 x Moon Wardens", "Moon Wardens 80 pts"),
        *("Page, Diggers", "Diggers: Stubborn"),
        *("Diggers: five of them.", "Moon Wardens (80) x2", "Moon Wardens (80), newly painted!"),
    ],
)
@pytest.mark.parametrize("before", ["Regiment 1", "Ferryman's Crew"])
def test_a_line_like_a_unit_is_never_dropped(data, line, before):
    text = lists.APP.replace("• 2 Great Maul", "• 2 Great Maul\nPage")
    result = read(text.replace(before, f"{line}\n{before}"), data)
    assert not result["legal"]
    assert [unit["warscroll"] for unit in result["units"]].count(None) == 1


def test_without_headings_the_first_unit_is_not_dropped_either(data):
    assert not read(lists.LISTBOT.replace("Queen", "Moon Warden\nQueen"), data)["legal"]
    assert read(lists.APP.replace("Drops: 2", "Team Fenland"), data)["legal"]


def test_below_the_footer_only_a_real_unit_counts(data):
    assert read(lists.APP + "Good luck all", data)["legal"]
    assert not read(lists.APP + "Diggers", data)["legal"]


def test_a_remark_is_a_warning(data):
    result = read(lists.APP.replace("Regiment 1", "Painted last night!\nRegiment 1"), data)
    assert result["legal"]
    assert "'Painted last night!' was not understood" in result["warnings"][0]


def test_a_unit_above_the_faction_is_not_passed_over(data):
    (problem,) = read("Bailiff (80)\n" + lists.APP, data)["problems"]
    assert "'Bailiff (80)' is above the faction" in problem


def test_wargear_goes_to_the_models(data):
    text = (
        "Marsh Wardens\nReed Guard\n1 Great Maul\nEel Catchers\n2x Knives and Net\n1 Knife and Nets"
    )
    guard, catchers = (equip(unit).models for unit in read_roster(text, data).units)
    assert [model.weapons[0].name for model in guard] == ["Reed Spear"] * 4 + ["Great Maul"]
    assert [model.base_mm for model in guard] == [(60, 35)] + [(25, 25)] * 4
    carried = [[weapon.name for weapon in model.weapons] for model in catchers]
    assert carried == [["Hook"], ["Hook"], ["Net", "Knife"]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n---\n", "is empty"),
        ("Reeve (100)", "names no faction"),
        ("Marsh Wardens Army\nReeve (100)", "Did you mean 'Marsh Wardens'"),
        (b"x" * 100_001, "100 kB"),
        ("x\n" * 501, "500 lines"),
        ("x" * 1001, "1,000 characters"),
        ("Marsh Wardens\n" + "Reeve\n" * 101, "100 units"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_is_no_list_or_is_too_long_is_refused(data, text, words):
    with pytest.raises(BadInputError, match=words):
        read_roster(text, data)


KNOWN_LINES = [
    *(lists.APP + lists.LISTBOT).splitlines(),
    *("Regiments of Renown", "Hired Picks (300)", "Chief", "Night Watch", "0/0 pts", "0 x Page"),
]
LINES = st.one_of(
    st.sampled_from(KNOWN_LINES),
    st.text(max_size=20),
    st.tuples(st.sampled_from(KNOWN_LINES), st.text("()[]|x/ 019²-:", max_size=6)).map("".join),
)


@settings(max_examples=200)
@given(st.lists(LINES, max_size=30), st.binary(max_size=8))
def test_any_text_gives_a_report_or_a_refusal(data, lines, junk):
    text = "\n".join(["Marsh Wardens", *lines]).encode(errors="replace") + b"\n" + junk
    try:
        result = read(text, data)
    except BadInputError:
        return
    assert result["legal"] == (not result["problems"])


@settings(max_examples=50)
@given(st.text("abcdxyz", min_size=12, max_size=30), st.integers(10, 29))
def test_no_line_is_dropped_silently(data, nonsense, position):
    lines = lists.APP.splitlines()
    lines.insert(position, nonsense)
    result = read("\n".join(lines), data)
    assert any(nonsense in finding for finding in result["problems"] + result["warnings"])
