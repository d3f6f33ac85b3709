"""A card, twist, relic or purchase with no test of its name fails here."""

import re
from pathlib import Path

import pytest

from spearhead.battlepacks import find_battleplan
from spearhead.engine.ability import Origin
from spearhead.engine.warscroll import slug
from tests.battlepacks.scenes import PLANS

TESTED = {
    name
    for path in Path(__file__).parent.glob("test_*.py")
    for name in re.findall(r"^def test_(\w+)\(", path.read_text(encoding="utf-8"), re.MULTILINE)
}


def _names(plan):
    plan = find_battleplan(plan.id, tuple(plan.allowed_modules))
    yield from (name for card in plan.tactics for name in (card.name, card.command.name))
    yield from (twist.name for twist in plan.twist.values())
    yield from (held.name for held in plan.abilities if held.origin is Origin.BATTLEPLAN)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_each_has_a_test(plan):
    assert [name for name in _names(plan) if slug(name).replace("-", "_") not in TESTED] == []


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_a_pack_has_twelve_cards_and_six_twists_a_side(plan):
    assert len(plan.tactic) == len({card.command.name for card in plan.tactics}) == 12
    assert [len(deck) for deck in plan.twists.values()] == [6, 6]
    assert len(plan.twist) == 12


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_a_card_reads_as_a_few_plain_sentences(plan):
    texts = [text for card in plan.tactics for text in (card.text, card.held.text)]
    for text in (*texts, *(twist.text for twist in plan.twist.values())):
        assert len(text) <= 320
        assert re.fullmatch(r"[A-Z][^][{}]+\.", text)
