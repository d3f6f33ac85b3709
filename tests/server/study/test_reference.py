import re
from pathlib import Path
from urllib.parse import unquote

import pytest

import spearhead
from spearhead.armies import all_armies, find_army
from spearhead.battlepacks.registry import plain_plans
from spearhead.server.study.chapters import rendered
from spearhead.server.study.reference import reference_json
from spearhead.server.study.sheets import sheet_json


@pytest.fixture(scope="module")
def chapters():
    return {chapter["title"]: chapter for chapter in reference_json()["chapters"]}


@pytest.fixture(scope="module")
def citable(chapters):
    sections = ((title, s) for title, chapter in chapters.items() for s in chapter["sections"])
    return {*chapters, *(f"{title} {section['number']}" for title, section in sections)}


def test_every_rule_that_the_code_cites_has_a_section(chapters, citable):
    citation = re.compile(rf"(?:{'|'.join(chapters)}) \d+(?:\.\d+)+")
    sources = Path(spearhead.__file__).parent.rglob("*.py")
    cited = {found for path in sources for found in citation.findall(path.read_text("utf-8"))}
    assert "Core Rules 17.0" in cited
    assert cited - citable == set()


def test_every_link_leads_to_a_section(chapters, citable):
    parts = [part for chapter in chapters.values() for part in (chapter, *chapter["sections"])]
    links = {unquote(q) for part in parts for q in re.findall(r'href="\?q=(.*?)"', part["html"])}
    assert len(links) > 50
    assert links - citable == set()


def test_the_core_rules_have_all_their_sections(citable):
    assert {f"Core Rules {number}.0" for number in range(1, 34)} <= citable


@pytest.mark.parametrize("plan", plain_plans(), ids=lambda plan: plan.id)
def test_a_battlepack_lists_every_card(chapters, plan):
    cards = [*plan.tactics, *(twist for deck in plan.twists.values() for twist in deck)]
    titles = {section["title"] for section in chapters[plan.name]["sections"]}
    assert titles
    assert {card.name for card in cards} <= titles


def test_markup_in_a_chapter_stays_text():
    assert rendered("<b>Rend</b>") == "<p>&lt;b&gt;Rend&lt;/b&gt;</p>\n"


def test_every_sheet_has_all_its_armys_abilities():
    for army in all_armies():
        shown = {a["name"] for phase in sheet_json(army)["phases"] for a in phase["abilities"]}
        assert shown == {held.name for held in army.abilities}, army.id


@pytest.mark.parametrize(
    ("ability", "heading"),
    [
        ("Cornered Rat", "Always in force"),
        ("The Lurking Vermintide", "Deployment"),
        ("Wither", "Hero phase"),
        ("Lead the Seething Horde", "Movement phase"),
        ("More-More Warp Energy!", "Shooting phase"),
        ("Seething Swarm", "End of the turn"),
    ],
)
def test_an_ability_stands_under_the_phase_where_it_comes_up(ability, heading):
    phases = sheet_json(find_army("gnawfeast-clawpack"))["phases"]
    under = [p["name"] for p in phases if any(a["name"] == ability for a in p["abilities"])]
    assert under == [heading]
