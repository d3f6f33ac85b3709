"""A declaration is checked as a compiler would check it."""

import copy
from dataclasses import replace

import pytest

from spearhead import abilities
from spearhead.abilities import Ability, Passive, Step
from spearhead.abilities.checks import (
    argument_faults,
    declaration_faults,
    marks_given,
)
from spearhead.armies import all_armies, matched_play_armies
from spearhead.armies.validation import MARKS_OF_THE_RULES, marks_of
from spearhead.battlepacks import find_battleplan
from spearhead.battlepacks.registry import plain_plans
from spearhead.engine.ability import HeldAbility, Origin
from spearhead.engine.declarations import parts_of
from spearhead.engine.terms import Sort, Term, fields_of
from spearhead.factions import faction_ids, faction_rules

ARMIES = [*all_armies(), *matched_play_armies()]
PLANS = [find_battleplan(plan.id, tuple(plan.allowed_modules)) for plan in plain_plans()]


def of_plan(plan):
    return [*plan.abilities, *(card.held for card in (*plan.tactics, *plan.twist.values()))]


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_every_ability_card_and_twist_of_a_battlepack_passes(plan):
    helds = of_plan(plan)
    marks = marks_given(held.ability for held in helds)
    # What a card scores is asked of a side, as the `when` of a player's ability is.
    scores = [(card, card.scores) for card in plan.tactics]
    scores += [(t, s > 0) for t in plan.twist.values() for s in (t.each_turn, t.at_round_end) if s]
    helds += [replace(c.held, ability=Ability(c.name, (), when=s, effect=())) for c, s in scores]
    assert marks is not None
    assert list(argument_faults([held.ability for held in helds])) == []
    assert [fault for held in helds for fault in declaration_faults(held, marks)] == []


@pytest.mark.parametrize("faction", faction_ids())
def test_every_declaration_of_a_faction_passes(faction):
    helds = [
        HeldAbility(each.ability, each.id, each.origin)
        for each in faction_rules(faction).declarations
    ]
    marks = marks_given(held.ability for held in helds) | MARKS_OF_THE_RULES
    assert list(argument_faults([held.ability for held in helds])) == []
    assert [fault for held in helds for fault in declaration_faults(held, marks)] == []


def without(node, step):
    """A copy that lacks this very step."""
    if node is step:
        return ()
    if type(node) is tuple:
        return tuple(without(item, step) for item in node if item is not step)
    if not isinstance(node, Term):
        return node
    parts = {name: without(part, step) for name, part in fields_of(node).items()}
    if isinstance(node, Ability):
        return replace(node, **parts)
    changed = copy.copy(node)
    vars(changed).update(parts)
    return changed


def orphans(ability, step):
    """What only this step bound, and is still read."""
    words = parts_of(ability, Term)
    read = {name for word in words for name in word.reads()}
    return read & set(step.binds()) - {name for word in words for name in word.binds()}


def test_dropping_any_step_that_binds_a_pick_or_a_roll_is_caught():
    helds = [held for army in ARMIES for held in army.abilities]
    helds += [held for plan in PLANS for held in of_plan(plan)]
    caught, missed = 0, []
    for held in helds:
        for step in parts_of(held.ability, Step):
            if any(name.sort is not Sort.MARK for name in step.binds()):
                mutant = replace(held, ability=without(held.ability, step))
                if any(name.sort is not Sort.MARK for name in orphans(mutant.ability, step)):
                    caught += 1
                    missed += [held.key] * (not declaration_faults(mutant, None))
    assert missed == []
    assert caught > 300


def test_dropping_the_only_step_that_gives_a_mark_is_caught():
    caught, missed = 0, []
    for army in ARMIES:
        own = tuple(held.ability for held in army.abilities)
        elsewhere = marks_of(army) - marks_given(own) | {t for e in army.units for t in e.tokens}
        for step in parts_of(own, Step):
            if any(n.sort is Sort.MARK and n.name not in elsewhere for n in step.binds()):
                left = without(own, step)
                if any(name.sort is Sort.MARK for name in orphans(left, step)):
                    marks = marks_given(left) | elsewhere
                    pairs = zip(army.abilities, left, strict=True)
                    found = any(declaration_faults(replace(h, ability=a), marks) for h, a in pairs)
                    caught += 1
                    missed += [(army.id, step)] * (not found)
    assert missed == []
    assert caught > 20


def faults(source, origin=Origin.WARSCROLL):
    """Of some steps as an effect, of a rule as a passive, or of a whole ability."""
    written = eval(source, vars(abilities).copy())
    if isinstance(written, abilities.Rule):
        written = Passive("A", written)
    elif not isinstance(written, Ability):
        written = Ability("A", abilities.YOUR_HERO_PHASE, effect=written)
    return declaration_faults(HeldAbility(written, "a", origin), marks_given([written]))


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("MortalDamage(1), Pick(ENEMY)", "A: effect: MortalDamage: to: TARGET: nothing before it"),
        ("Pick(ENEMY & within(3, TARGET))", "Pick: things: TARGET: nothing before"),
        ("If(CHARGED, Pick(ENEMY), otherwise=MortalDamage(1))", "TARGET: nothing before"),
        ("OneOf(Option('a', Pick(ENEMY)), Option('b', Heal(1)))", "Heal: who: TARGET"),
        ("Each(ENEMY, Heal(1, EACH)), Heal(1, EACH)", "EACH: nothing before"),
        ("Afterwards(Pick(ENEMY)), MortalDamage(1)", "TARGET: nothing before"),
        ("MortalDamage(ROLL, THIS)", "amount: ROLL: no step before it gives the roll"),
        ("On(ROLL, Heal(1, THIS))", "On: needs: ROLL: no step"),
        ("Spend(Mark('omens'))", "Spend: nothing gives the mark 'omens'"),
        ("Cancel()", "Cancel: it needs an ability that it reacts to"),
        ("Heal(1, DECLARER)", "DECLARER: nothing before"),
        ("ward(TARGET, 5)", "A: rules: who: TARGET: nothing before"),
        ("at(stats.ROUND_BEGAN, Heal(1, THAT))", "THAT: nothing before"),
        ("whenever(stats.HAS_CHARGED, THIS, Heal(1, THAT_OTHER))", "THAT_OTHER: nothing before"),
        ("whenever(stats.DESTROYED, THIS, RemoveDie())", "it needs a roll in hand"),
        (
            "whenever(stats.HIT.after, THIS, this_turn(ward(THIS, 5, when=DICE_TOTAL > 1)))",
            "roll in",
        ),
        ("whenever(stats.ROUND_BEGAN, THIS, Heal(1, THIS))", "who: stats.ROUND_BEGAN has no unit"),
        ("add(THIS, stats.MOVE, 1, weapons=MELEE)", "weapons: stats.MOVE has no weapon"),
        ("add(THIS, stats.ATTACKS, 1, against=ENEMY)", "against: stats.ATTACKS has no other unit"),
        ("add(THIS, stats.HIT, D3)", "only a lasting effect can add dice"),
        ("MortalDamage(1, OBJECTIVE)", "to: must be units, and OBJECTIVE is objectives"),
        ("Pick(OBJECTIVE), MortalDamage(1)", "to: must be units, and TARGET is objectives"),
        ("Pick(ENEMY | OBJECTIVE), Heal(1)", "TARGET is units or objectives"),
        ("Pick(OBJECTIVE & HERO)", "HERO is for units, not objectives"),
        ("Pick(ENEMY & MELEE)", "MELEE is for weapons, not units"),
        ("Pick(ENEMY & contesting(EDGE))", "EDGE is areas"),
        ("Heal(MODELS(OBJECTIVE), THIS)", "MODELS is for units, not objectives"),
        ("add(OBJECTIVE, stats.HIT, 1)", "who: OBJECTIVE is for objectives, not units"),
        ("SetUp(THIS, beyond(6) & HERO)", "where: HERO does not say where"),
        ("UseAbility('Dance')", "UseAbility: name: must be one of Normal Move, Run"),
    ],
)
def test_a_faulty_declaration_is_told_where(source, fault):
    assert fault in faults(source)[0]


@pytest.mark.parametrize(
    "source",
    [
        "Heal(1, THIS)",
        "Pick(ENEMY & within(3))",
        "If(CHARGED, Heal(1, GENERAL))",
        "add(THIS, stats.HIT, 1)",
        "Ability('A', YOUR_HERO_PHASE, when=IN_COMBAT, effect=Heal(1, GENERAL))",
    ],
)
def test_only_a_units_ability_can_speak_of_its_unit(source):
    assert faults(source) == []
    assert "unit" in faults(source, Origin.BATTLE_TRAIT)[0]


@pytest.mark.parametrize(
    "source",
    [
        "If(CHARGED, Pick(ENEMY)), MortalDamage(1)",
        "RollDice(), Pick(FRIENDLY), this_turn(add(TARGET, stats.MOVE, ROLL))",
        "Pick(ENEMY | OBJECTIVE), Heal(1, TARGET & UNIT & HERO)",
        "Script('pick a unit', print), MortalDamage(ROLL), Spend(Mark('omens'))",
        "at(stats.CASTING.after, Heal(DICE_TOTAL, THAT))",
    ],
)
def test_a_sound_declaration_passes(source):
    assert faults(source) == []
