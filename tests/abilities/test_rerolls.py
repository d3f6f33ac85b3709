from dataclasses import replace

import pytest

from spearhead.abilities import THIS, Mark, Passive, Span, budgeted_rerolls, stats
from spearhead.armies import find_army
from spearhead.engine.decisions import IllegalChoiceError, Topic
from tests.answers import stay
from tests.table import SKAVEN, STORMCAST, Table

USED = Mark("Luck used", span=Span.PHASE)
LUCK = Passive(
    "Luck", *budgeted_rerolls(THIS, USED, stats.HIT, stats.WOUND, stats.RUN_ROLL, allowance=1)
)


def lucky():
    t = Table(replace(find_army(SKAVEN), enhancements=(LUCK,)), STORMCAST, options=["Luck"])
    return t, t.place("Clawlord", 5, 5), t.place("Lord-Vigilant", 5, 14)


def asked(t):
    return [decision for decision in t.decisions if decision.topic is Topic.REROLL]


def test_the_kinds_of_roll_are_described_together():
    assert LUCK.describe().startswith("When hit, wound or run rolls are made for this unit: ")
    assert LUCK.describe().count("When") == 1


def test_an_allowance_is_shared_by_the_kinds_of_roll_and_returns_with_its_span():
    t, lord, _ = lucky()
    for _ in range(2):
        t.skip_to("shooting", active=0)
        t.use("Shoot", lord, ["Re-roll a failed 1"], dice=[2, 1, 2, 3, 1])
    assert len(asked(t)) == 2


def test_more_dice_than_the_budget_are_refused():
    t, lord, _ = lucky()
    t.skip_to("shooting")
    with pytest.raises(IllegalChoiceError):
        t.use("Shoot", lord, ["0", "1"], dice=[2, 1, 2])


def test_nothing_is_asked_when_no_dice_could_be_better():
    t, lord, _ = lucky()
    t.skip_to("movement")
    t.use("Run", lord, stay, dice=[6])
    t.skip_to("shooting", active=0, round=2)
    t.use("Shoot", lord, dice=[1, 6, 6])
    assert not asked(t)


def test_a_hit_can_be_rolled_again_in_hope_of_a_critical_hit():
    t, lord, foe = lucky()
    t.skip_to("shooting")
    t.use("Shoot", lord, ["Re-roll a successful 4"], dice=[1, 4, 6, 1])
    assert foe.damage == 1
