"""Each kind of sentence that a player could not follow, as it should read."""

import re
from types import SimpleNamespace

import pytest

from spearhead.abilities import (
    CRITICAL_DICE,
    D3,
    DAMAGE_ON,
    ENEMY,
    FOE,
    FRIENDLY,
    GENERAL,
    HEALTH_OF,
    HERO,
    IN_COMBAT,
    MODELS,
    OBJECTIVE,
    PRIEST,
    ROUND,
    STARTING_MODELS,
    TARGET,
    TERRAIN,
    THIS,
    WIZARD,
    YOUR_HERO_PHASE,
    Ability,
    Clear,
    Gain,
    Heal,
    If,
    Mark,
    MortalDamage,
    On,
    Passive,
    Pick,
    Repeat,
    Span,
    Successes,
    add,
    beyond,
    cap,
    count,
    flag,
    held_back,
    keyword,
    named,
    set_to,
    stats,
    subtract,
    this_turn,
    whenever,
    within,
)  # fmt: skip
from spearhead.armies import all_armies, find_army, matched_play_armies
from spearhead.engine.ability import HeldAbility, Origin
from spearhead.engine.language import described
from spearhead.server.display.board import hand_json
from tests.armies.test_castelite_company import officars_order

SPITE, TIDE = Mark("Spite", most=3), Mark("High Tide", 1, Span.ROUND)
WOKEN = Mark("woken", 1, words="been woken")
LAST = flag(TARGET, stats.STRIKE_LAST)
HURT = MortalDamage(1)


def text_of(army, name):
    return next(held.text for held in find_army(army).abilities if held.name == name)


@pytest.mark.parametrize(
    ("condition", "text"),
    [
        (SPITE.yours >= 1, "you have at least 1 Spite point"),
        (SPITE.on < 3, "this unit has fewer than 3 Spite points"),
        (Mark("Chord", words="Chords").yours >= 2, "you have at least 2 Chords"),
        (TIDE.held, "High Tide is active"),
        (~WOKEN.marked, "this unit has not been woken"),
        (count(ENEMY) >= 2, "there are at least 2 enemy units"),
        (STARTING_MODELS <= 3, "this unit started with at most 3 models"),
        (WIZARD | PRIEST, "this unit has either the Wizard keyword or the Priest keyword"),
        (IN_COMBAT & (HEALTH_OF > 2), "this unit is in combat and its Health is more than 2"),
        (
            beyond(0.5, OBJECTIVE | TERRAIN | ENEMY),
            'this unit is more than ½" from each objective, each terrain feature '
            "and each enemy unit",
        ),
    ],
)
def test_conditions(condition, text):
    assert condition.says("this unit") == text


@pytest.mark.parametrize(
    ("units", "text"),
    [
        (
            ENEMY & ~TARGET & within(6),
            'an enemy unit within 6" of this unit (other than the target)',
        ),
        (FRIENDLY & keyword("Skaven") & ~HERO, "a friendly non-Hero Skaven unit"),
        (
            ENEMY & (HEALTH_OF(THIS) > HEALTH_OF),
            "an enemy unit whose Health is less than this unit's Health",
        ),
        (named("Frigate"), "a Frigate unit"),
    ],
)
def test_nouns(units, text):
    assert units.one() == text


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        (
            [Repeat(Successes(MODELS(THIS), 6), this_turn(LAST))],
            "roll a dice for each model of this unit; for each 6+, "
            "the target has Strike-last this turn",
        ),
        (
            [Repeat(HEALTH_OF(TARGET), On(5, HURT))],
            "roll dice equal to the target's Health; for each 5+, "
            "deal 1 mortal damage to the target",
        ),
        (
            [Repeat(ROUND + 1, Heal(1))],
            "do this X times, where X is the round number plus 1: Heal (1) the target",
        ),
        (
            [Pick(ENEMY, ROUND, up_to=True)],
            "pick up to X enemy units, where X is the round number",
        ),
        ([Heal(DAMAGE_ON(THIS))], "for each damage point on this unit, Heal (1) the target"),
        (
            [On(3, If(HERO, Heal(1), otherwise=Heal(D3)), otherwise=HURT)],
            "roll D6; on 2 or less, deal 1 mortal damage to the target; on 3+, if this unit has "
            "the Hero keyword, Heal (1) the target; if not, Heal (D3) the target",
        ),
        ([Gain(TIDE)], "High Tide is active this round"),
        ([Clear(SPITE)], "remove all Spite points"),
        ([Gain(WOKEN, to=TARGET), Heal(1)], "Heal (1) the target"),
        (
            [this_turn(LAST), this_turn(flag(THIS, stats.STRIKE_LAST))],
            "the target and this unit have Strike-last this turn",
        ),
        (
            [this_turn(flag(FOE, stats.STRIKE_LAST))],
            "for this turn, each enemy unit in combat with this unit has Strike-last",
        ),
        (
            [Pick(FRIENDLY, 3, up_to=True), this_turn(add(TARGET & HERO, stats.MOVE, 2))],
            'pick up to 3 friendly units, then +2" to Move for each Hero target this turn',
        ),
    ],
)
def test_steps(steps, text):
    assert described(steps) == text


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (
            [add(THIS, stats.CHARGE_DICE, 1), cap(THIS, stats.CHARGE_DICE, 3)],
            "This unit rolls 1 more dice to charge (to a maximum of 3).",
        ),
        ([cap(THIS, stats.CONTROL_SCORE, 1)], "This unit has a control score of at most 1."),
        ([set_to(THIS, stats.SHOT_WITHIN, 9)], 'This unit can be shot only by models within 9".'),
        (
            [subtract(THIS, stats.CONTROL_SCORE, SPITE.on)],
            "For each Spite point on this unit, -1 to control score for this unit.",
        ),
        (
            [add(THIS, stats.MOVE, HEALTH_OF), add(THIS, stats.ATTACKS, HEALTH_OF)],
            '+X" to Move and +X to Attacks for this unit, where X is its Health.',
        ),
        (
            [flag(FOE, stats.NO_CONTESTING, when=HEALTH_OF <= 2)],
            "No enemy unit that is in combat with this unit and whose Health is at most 2 "
            "can contest objectives.",
        ),
        (
            [whenever(stats.HIT.after, THIS, Heal(CRITICAL_DICE, THIS), when=CRITICAL_DICE >= 1)],
            "After hit rolls are made for this unit: for each critical hit, Heal (1) this unit.",
        ),
        (
            held_back("Late", "Ironblaster", one_of=("Gluttons",)).rules,
            "Before deployment: hold in reserve your Ironblaster and 1 of your Gluttons units.",
        ),
    ],
)
def test_rules(rules, text):
    assert Passive("Boon", *rules).describe() == text


def test_an_amount_that_goes_on_being_read_is_told_from_one_that_is_settled():
    settled, running = (subtract(TARGET, stats.MOVE, SPITE.yours, each) for each in (False, True))
    assert settled.describe() != running.describe()


def test_an_enhancement_speaks_of_your_general_and_leaves_the_declaration_alone():
    mend = Ability("Mend", YOUR_HERO_PHASE, when=IN_COMBAT, effect=If(HERO, Heal(1, THIS)))
    before = mend.describe()
    assert HeldAbility(mend, "mend", Origin.ENHANCEMENT).text == (
        "Only if your general is in combat. If your general has the Hero keyword, "
        "Heal (1) your general."
    )
    assert mend.describe() == before
    assert "general" not in before


def test_a_summary_stands_above_the_generated_text():
    boon = Passive("Boon", flag(GENERAL, stats.STRIKE_FIRST), summary="Quick.")
    text = HeldAbility(boon, "boon", Origin.BATTLE_TRAIT).text
    assert text == "Quick.\nIn full: Your general has Strike-first."


@pytest.mark.parametrize(
    ("army", "name", "opening"),
    [
        ("sunblooded-prowlers", "Sun Acolytes", "This unit starts with 3 Sun Acolyte tokens."),
        ("scrapglutt", "Nasty Trap", "Your general starts with the Trap token."),
        ("fusil-platoon", "Blackpowder Squire", "1 of your Freeguild Fusiliers units starts with"),
        ("scrapglutt", "No Slacking!", "Pick"),
    ],
)
def test_starting_tokens_are_mentioned_by_the_abilities_that_use_them(army, name, opening):
    assert text_of(army, name).split("In full: ")[-1].startswith(opening)


def test_no_description_reads_like_code():
    stiff = re.compile(
        r"[Aa]s many (times|dice) as|\bcount is\b|you have '|or piece|\(if,|  | [,.]"
    )
    for army in (*all_armies(), *matched_play_armies()):
        for held in army.abilities:
            assert not stiff.search(held.text), held.text
            assert held.user_text == "this unit" or "this unit" not in held.text.lower(), held.text


def test_an_enhancements_timing_speaks_of_your_general():
    held = next(h for h in find_army("scrapglutt").abilities if h.name == "Savage Instincts")
    assert held.timing_text == "Reaction: You declared Fight for your general"


def test_a_note_on_a_card_is_a_sentence():
    t, _ = officars_order()
    view = SimpleNamespace(
        hand=[t.state.plan.tactic["raze"]], card_notes=dict(t.battle.piles[0].tags)
    )
    assert [card["note"] for card in hand_json(view)] == ["This card is set apart."]
