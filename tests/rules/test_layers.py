"""Keywords are worked out before numbers, and no condition waits on its own answer."""

import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    ENEMY,
    FRIENDLY,
    GENERAL,
    HAS_WARD,
    HERO,
    OBJECTIVE,
    Ability,
    Passive,
    add,
    contesting,
    flag,
    gains_keyword,
    keyword,
    kw,
    loses_keyword,
    stats,
    this_phase,
    ward,
    within,
)
from spearhead.engine.unit_keywords import keywords_of
from spearhead.rules import control, movement
from spearhead.rules.advanced.magic import power_level
from spearhead.rules.combat_range import sees
from tests.answers import by
from tests.made_up import BOW, duel, scroll, skirmish

PRIEST = keyword(kw.PRIEST)


def court(*rules, lord=("Hero",)):
    """A Lord and a Guard, under one passive ability for each rule."""
    traits = tuple(Passive(f"Rule {n}", rule) for n, rule in enumerate(rules))
    t = skirmish([scroll("Lord", keywords=lord), scroll("Guard")], [scroll("Blues")], traits)
    return t, t.place("Lord", 5, 5), t.place("Guard", 8, 5)


def test_a_keyword_can_be_granted_to_units_with_another():
    t, lord, guard = court(gains_keyword(FRIENDLY & HERO, "Priest"))
    assert [keywords_of(t.state, u) for u in (lord, guard)] == [["Hero", "Priest"], ["Infantry"]]


@pytest.mark.parametrize("step", [1, -1])
def test_a_granted_keyword_leads_to_others_and_to_numbers_in_any_order(step):
    rules = (
        gains_keyword(GENERAL, "Hero"),
        gains_keyword(FRIENDLY & HERO, "Priest"),
        add(FRIENDLY & PRIEST, stats.MOVE, 2),
    )
    t, lord, guard = court(*rules[::step], lord=())
    assert (t.move(lord), t.move(guard)) == (8, 6)


def test_a_rule_does_not_see_its_own_change():
    t, lord, _ = court(
        loses_keyword(FRIENDLY & HERO, "Hero"), gains_keyword(FRIENDLY & ~PRIEST, "Priest")
    )
    assert keywords_of(t.state, lord) == ["Priest"]


def test_two_rules_cannot_grant_each_other_a_keyword_from_nothing():
    t, lord, guard = court(
        gains_keyword(FRIENDLY & HERO, "Priest"), gains_keyword(FRIENDLY & PRIEST, "Hero")
    )
    assert [keywords_of(t.state, u) for u in (lord, guard)] == [["Hero", "Priest"], ["Infantry"]]


def test_a_keyword_rule_sees_numbers_as_printed():
    t, lord, _ = court(gains_keyword(FRIENDLY & HAS_WARD, "Priest"), ward(FRIENDLY, 5))
    assert (t.ward(lord), keywords_of(t.state, lord)) == (5, ["Hero"])


def test_a_number_that_depends_on_itself_is_read_as_printed():
    t, lord, _ = court(ward(FRIENDLY & ~HAS_WARD, 6))
    assert t.ward(lord) == 6


def test_a_number_sees_other_numbers_as_modified():
    t, lord, guard = court(add(FRIENDLY & HAS_WARD, stats.MOVE, 1), ward(GENERAL, 5))
    assert (t.move(lord), t.move(guard)) == (7, 6)


def test_a_flag_may_undo_its_own_condition():
    t, *_ = court(flag(ENEMY & contesting(OBJECTIVE), stats.NO_CONTESTING))
    blues = t.place("Blues", 15, 11)
    assert not control.contests(t.state, blues, t.objective("Dracothion"))


@pytest.mark.parametrize(
    ("printed", "rule", "level"),
    [
        ((), gains_keyword(GENERAL, "Priest"), 1),
        ((), gains_keyword(GENERAL, "Priest (2)"), 2),
        (("Priest", "Priest (2)"), gains_keyword(GENERAL, "Priest (1)"), 2),
        (("Priest", "Priest (2)"), loses_keyword(GENERAL, "Priest"), 0),
    ],
)
def test_power_levels_follow_keywords(printed, rule, level):
    t, lord, guard = court(rule, add(FRIENDLY & PRIEST, stats.MOVE, 1), lord=printed)
    assert [power_level(t.state, unit, kw.PRIEST) for unit in (lord, guard)] == [level, 0]
    assert t.move(lord) == (7 if level else 6)


def walled(*traits):
    """Red, and Blue's archers on the other side of a large wall."""
    t, red, blue = duel(None, scroll("Blues", BOW), gap=8, phase="hero", traits=traits)
    t.terrain("large", 10, 12)
    return t, red, blue


def test_granted_fly_counts_for_moving_sight_and_cover_until_it_ends():
    wings = Ability("Wings", ANY_HERO_PHASE, effect=this_phase(gains_keyword(FRIENDLY, kw.FLY)))
    t, red, blue = walled(wings)

    def signs():
        return (
            movement.limits_of(t.state, red, 6).flies,
            sees(t.state, blue, red),
            not any(t.state.plan.obscured(t.state, blue, red)),
            t.attack(blue, red, ranged=True).hit == 4,
        )

    assert not any(signs())
    t.use("Wings")
    assert all(signs())
    t.skip_to("movement")
    assert not any(signs())


def test_sight_follows_fly_that_depends_on_where_a_unit_stands():
    t, red, blue = walled(Passive("Updraught", gains_keyword(FRIENDLY & within(7, ENEMY), kw.FLY)))
    t.skip_to("movement")
    assert not sees(t.state, blue, red)
    t.use("Normal Move", red, by(0, 1.5))
    assert sees(t.state, blue, red)
