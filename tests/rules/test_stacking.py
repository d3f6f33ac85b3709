"""Core Rules 5.3 and 28.1: what adds up, and what counts once."""

from spearhead.abilities import (
    ANY_HERO_PHASE,
    ENEMY,
    FRIENDLY,
    Ability,
    Passive,
    add,
    stats,
    this_turn,
)
from spearhead.engine.modifiers import NUMBERED
from spearhead.engine.stacking import place_of
from tests.made_up import duel, scroll, skirmish


def faster():
    return add(FRIENDLY, stats.MOVE, 1)


def test_two_equal_effects_of_one_ability_add_up():
    t, red, _ = duel(traits=(Passive("Haste", faster(), faster()),))
    assert t.move(red) == 8


def test_one_rule_in_two_abilities_adds_up():
    rule = faster()
    t, red, _ = duel(traits=(Passive("Haste", rule), Passive("Hurry", rule)))
    assert t.move(red) == 8


def test_one_ability_on_two_warscrolls_counts_once():
    drummers = [
        scroll(name, abilities=(Passive("Drums", add(ENEMY, stats.MOVE, -1)),)) for name in "AB"
    ]
    t = skirmish(drummers, [scroll("Blues")])
    t.place("A", 3, 3), t.place("B", 9, 3)
    assert t.move(t.place("Blues", 3, 15)) == 5


def hasted():
    haste = Ability("Haste", ANY_HERO_PHASE, effect=this_turn(faster(), faster()), repeatable=True)
    t, red, _ = duel(phase="hero", traits=(haste,))
    t.use("Haste")
    return t, red


def test_a_lasting_effect_that_is_begun_twice_counts_once():
    t, red = hasted()
    t.use("Haste")
    assert t.move(red) == 8
    assert [place_of(source) for source in t.state.lasting] == [0, 1, 0, 1]


def test_numbered_uses_of_one_effect_add_up():
    t, red = hasted()
    t.state.begin_effects(t.state.lasting[0]._replace(values={NUMBERED: n}) for n in (1, 2))
    assert t.move(red) == 10
