import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    ENEMY,
    FRIENDLY,
    PRIEST,
    TARGET,
    UNIT,
    VISIBLE,
    WIZARD,
    YOUR_HERO_PHASE,
    Ability,
    Deeds,
    Did,
    Gain,
    Heal,
    Mark,
    MortalDamage,
    Passive,
    Pick,
    SetUp,
    Span,
    Warscroll,
    add,
    beyond,
    kw,
    named,
    stats,
    this_turn,
    unit,
    ward,
    whenever,
    wholly_within,
)
from spearhead.abilities.advanced.magic import as_prayer, as_spell
from spearhead.abilities.advanced.manifestations import Summon, multiple_parts, summonable
from spearhead.battlepacks.border_war.terrain_list import Kind
from spearhead.engine.battle import Harm
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.warscroll import PieceKind
from spearhead.rules.advanced.magic import power_level
from spearhead.rules.combat_range import in_combat
from spearhead.rules.damage import resolve_damage
from tests.answers import by, into, positional, row, stay
from tests.made_up import scroll
from tests.rules.advanced.scenes import BLUES, LORD, feature, war


def caster(name, *levels):
    callings = [level.split()[0] for level in levels]
    return scroll(name, keywords=("Hero", "Infantry", *callings, *levels), health=5)


def zap(name, *keywords):
    harm = Ability(
        name,
        YOUR_HERO_PHASE,
        by=FRIENDLY & WIZARD,
        declare=Pick(ENEMY & named("Blues")),
        effect=MortalDamage(1),
        keywords=keywords,
    )
    return as_spell(6, harm)


def summoning(name):
    call = Summon(name, wholly_within(12) & VISIBLE & beyond(9))
    return as_spell(
        5,
        Ability(
            f"Summon {name}",
            YOUR_HERO_PHASE,
            by=FRIENDLY & WIZARD,
            when=summonable(name),
            effect=call,
            keywords=(kw.SUMMON,),
        ),
    )


SMITE = as_prayer(
    7,
    Ability(
        "Smite",
        YOUR_HERO_PHASE,
        by=FRIENDLY & PRIEST,
        effect=MortalDamage(1, ENEMY & named("Blues")),
    ),
)
LORE = (zap("Zap"), zap("Zing", kw.UNLIMITED), SMITE)
ORB = scroll("Orb", kind=PieceKind.MANIFESTATION, keywords=(), health=3, banishment=7)
WALL = Warscroll(
    "Wall",
    move=0,
    health=3,
    save=6,
    control=0,
    keywords=(),
    base=25.4,
    weapons=(),
    kind=PieceKind.MANIFESTATION,
    banishment=7,
)


def coven(*levels, enemy=None, **more):
    ours = [caster("Mage", *levels), caster("Adept", "Wizard (1)"), ORB, WALL]
    traits = (*LORE, summoning("Orb"), summoning("Wall"), *more.pop("traits", ()))
    t = war(ours, [BLUES, enemy or LORD], traits=traits, **more)
    return t, t.place("Mage", 10, 3), t.place("Blues", 10, 25)


@pytest.mark.parametrize(("dice", "damage"), [([3, 3], 1), ([2, 3], 0)])
def test_a_spell_needs_its_casting_value(dice, damage):
    t, mage, blue = coven("Wizard (1)")
    t.use("Zap", mage, dice=dice)
    assert blue.damage == damage


def test_the_power_level_limits_spells_prayers_and_banishing_each_phase():
    t, mage, _ = coven("Wizard (2)")
    t.place("Orb", 20, 3)
    t.use("Zap", mage, dice=[2, 3])
    t.use("Banish Manifestation", mage, dice=[1, 2])
    assert "no power level" in t.why_not("Zing", mage)


def test_an_army_casts_a_spell_once_a_turn_unless_it_is_unlimited():
    t, mage, _ = coven("Wizard (3)")
    adept = t.place("Adept", 14, 3)
    t.use("Zap", mage, dice=[2, 3])
    t.use("Zing", mage, dice=[2, 3])
    assert [t.can_use(*use) for use in (("Zap", adept), ("Zing", adept), ("Zing", mage))] == [
        False,
        True,
        False,
    ]


def test_a_miscast_hurts_and_ends_the_wizards_spells_but_not_banishing():
    t, mage, blue = coven(
        "Wizard (2)", traits=(Passive("Gifted", add(FRIENDLY, stats.CASTING, 9)),)
    )
    t.place("Orb", 20, 3)
    t.use("Zap", mage, dice=[1, 1, 2])
    assert (mage.damage, blue.damage) == (2, 0)
    assert (t.can_use("Zing", mage), t.can_use("Banish Manifestation", mage)) == (False, True)


@pytest.mark.parametrize(("unbinding", "damage"), [([4, 4], 0), ([3, 4], 1)])
def test_unbinding_must_beat_the_casting_roll_and_is_tried_once(unbinding, damage):
    t, mage, blue = coven("Wizard (1)", enemy=caster("Rival", "Wizard (2)"))
    t.place("Rival", 15, 25)
    t.use("Zap", mage, "Unbind", dice=[3, 4, *unbinding])
    assert (blue.damage, len(t.decisions)) == (damage, 1)


@pytest.mark.parametrize(("x", "dice"), [(40, [6, 6]), (15, [2, 3])])
def test_no_unbinding_from_beyond_30_inches_or_of_a_failed_spell(x, dice):
    t, mage, _ = coven("Wizard (1)", enemy=caster("Rival", "Wizard (1)"))
    t.place("Rival", x, 25)
    t.use("Zap", mage, dice=dice)
    assert t.decisions == []


def test_a_wizard_unbinds_as_often_as_its_power_level():
    t, mage, blue = coven("Wizard (3)", enemy=caster("Rival", "Wizard (2)"))
    t.place("Rival", 15, 25)
    t.use("Zap", mage, "Unbind", dice=[3, 3, 6, 6])
    t.use("Summon Orb", mage, "Unbind", dice=[3, 3, 6, 6])
    t.use("Zing", mage, dice=[3, 3])
    assert (blue.damage, len(t.decisions)) == (1, 2)


def test_ritual_points_gather_until_a_prayer_is_answered():
    t, priest, blue = coven("Priest (1)")
    t.use("Smite", priest, dice=[4])
    assert (t.mark("ritual points", priest), blue.damage) == (4, 0)
    t.skip_to("hero", active=0)
    t.use("Smite", priest, "gather", dice=[3])
    t.skip_to("hero", active=0)
    t.use("Smite", priest, "answer", dice=[2])
    assert (t.mark("ritual points", priest), blue.damage) == (0, 1)


def test_an_unmodified_1_loses_d3_ritual_points():
    t, priest, blue = coven(
        "Priest (1)", traits=(Passive("Devout", add(FRIENDLY, stats.CHANTING, 1)),)
    )
    t.set_mark("ritual points", 9, priest)
    t.use("Smite", priest, dice=[1, 2])
    assert (t.mark("ritual points", priest), blue.damage) == (7, 0)


def test_each_calling_has_its_own_power_level():
    t, both, _ = coven(
        "Wizard (2)",
        "Priest (1)",
        enemy_traits=(Passive("Bane", add(ENEMY, stats.WIZARD_LEVEL, -1)),),
    )
    assert [power_level(t.state, both, calling) for calling in ("Wizard", "Priest")] == [1, 1]


def test_magical_intervention_casts_in_the_enemy_hero_phase_at_minus_1():
    t, mage, blue = coven("Wizard (1)")
    t.skip_to("hero", active=1)
    t.use("Magical Intervention", mage, "Zap", dice=[3, 3])
    assert (blue.damage, t.modifier(stats.CASTING, mage)) == (0, 0)
    assert "Banish Manifestation" not in [
        offer.held.name for offer in t.decisions[0].options.values()
    ]


def test_with_the_module_off_nobody_casts():
    t, mage, _ = coven("Wizard (1)", modules=["no-magic"])
    assert "module is off" in t.why_not("Zap", mage)


@pytest.mark.parametrize(("dice", "bonus", "damage"), [([2], 1, 0), ([1, 3], 0, 3)])
def test_a_place_of_power_helps_or_hurts_a_wizard(dice, bonus, damage):
    t, mage, _ = coven("Wizard (1)")
    t.skip_to("start of turn")
    assert not t.can_use("Activate Place of Power", mage)
    feature(t, Kind.POWER, 14, 3)
    t.use("Activate Place of Power", mage, dice=dice)
    assert (t.modifier(stats.CASTING, mage), mage.damage) == (bonus, damage)


def test_a_place_of_power_lets_any_hero_unbind_and_banish_but_not_intervene():
    t, mage, blue = coven("Wizard (1)")
    lord, _ = t.place("Lord", 20, 25), t.place("Orb", 20, 3)
    feature(t, Kind.POWER, 24, 25)
    t.skip_to("start of turn", active=1)
    t.use("Activate Place of Power", lord, dice=[2])
    t.skip_to("hero")
    assert t.can_use("Banish Manifestation", lord)
    t.skip_to("start of turn")
    t.use("Activate Place of Power", lord, dice=[2])
    t.skip_to("hero")
    t.set_mark("command points", 1, player=1)
    assert not t.can_use("Magical Intervention", lord)
    t.use("Zap", mage, "Unbind", dice=[3, 3, 6, 6])
    assert blue.damage == 0


def test_a_summoned_manifestation_charges_at_once_but_moves_only_next_turn():
    t, mage, _ = coven("Wizard (1)")
    t.use("Summon Orb", mage, row(10, 12), dice=[3, 3])
    orb = t.unit("Orb")
    t.skip_to("movement")
    assert (orb.on_table, t.can_use("Normal Move", orb)) == (True, False)
    t.skip_to("charge")
    assert t.can_use("Charge", orb)
    t.skip_to("movement", active=0)
    t.use("Normal Move", orb, stay)
    assert not t.can_use("Run", orb)


@pytest.mark.parametrize(
    ("others", "dice", "banished"),
    [(False, [3, 4], True), (False, [3, 3], False), (True, [3, 3], True)],
)
def test_banishing_is_easier_for_each_further_enemy_manifestation(others, dice, banished):
    t, *_ = coven("Wizard (1)", enemy=caster("Rival", "Priest (2)"))
    rival, orb = t.place("Rival", 15, 25), t.place("Orb", 20, 3)
    if others:
        t.place("Wall", 25, 3)
    t.skip_to("hero", active=1)
    t.use("Banish Manifestation", rival, *[orb] * others, dice=dice)
    assert orb.on_table is not banished


def test_a_manifestation_is_the_target_of_one_banishing_a_turn():
    t, mage, _ = coven("Wizard (1)")
    adept, _ = t.place("Adept", 14, 3), t.place("Orb", 20, 3)
    t.use("Banish Manifestation", mage, dice=[1, 2])
    assert not t.can_use("Banish Manifestation", adept)


def test_a_manifestation_cannot_return_in_the_turn_it_left_and_then_returns_whole():
    t, mage, _ = coven("Wizard (2)")
    orb = t.place("Orb", 20, 3, damage=2)
    assert not t.can_use("Summon Orb", mage)
    t.use("Banish Manifestation", mage, dice=[6, 6])
    assert not t.can_use("Summon Orb", mage)
    t.skip_to("hero", active=0)
    t.use("Summon Orb", mage, row(15, 5), dice=[3, 3])
    assert (orb.on_table, orb.damage) == (True, 0)


def test_a_manifestation_goes_when_its_summoner_is_slain_and_is_no_destroyed_unit():
    doom = Ability(
        "Doom", ANY_HERO_PHASE, declare=Pick(ENEMY), effect=MortalDamage(9), repeatable=True
    )
    tithe = Passive("Tithe", whenever(stats.DESTROYED, UNIT, Gain(Mark("tithe"))))
    t, mage, _ = coven("Wizard (1)", enemy_traits=(doom, tithe))
    t.use("Summon Orb", mage, row(15, 5), dice=[3, 3])
    wall = t.place("Wall", 25, 3)
    t.use("Doom", None, wall)
    assert (wall.on_table, t.mark("tithe", player=1)) == (False, 0)
    assert not any(deed.did == "destroyed" for deed in t.state.deeds)
    t.use("Doom", None, mage)
    assert (t.state.pieces(0), t.mark("tithe", player=1)) == ([], 1)


def test_a_manifestation_heeds_only_enemy_abilities_that_pick_it():
    ours = (
        Passive("Aegis", ward(FRIENDLY, 4)),
        Ability("Mend", ANY_HERO_PHASE, declare=Pick(FRIENDLY), effect=Heal(1)),
    )
    theirs = (
        Passive("Mire", add(ENEMY, stats.MOVE, -1)),
        Ability(
            "Snare",
            ANY_HERO_PHASE,
            declare=Pick(ENEMY),
            effect=this_turn(add(TARGET, stats.MOVE, -2)),
        ),
    )
    t, mage, _ = coven("Wizard (1)", traits=ours, enemy_traits=theirs)
    orb = t.place("Orb", 22, 7.5, damage=1)
    t.use("Snare", None, orb)
    assert (t.ward(orb), t.move(orb), t.can_pick("Mend"), t.can_use("Rally", orb)) == (
        None,
        4,
        [mage],
        False,
    )
    t.skip_to("end of turn")
    t.stage("control")
    assert t.state.control == {}


def test_a_fixed_manifestation_has_a_combat_range_only_in_the_combat_phase():
    t, _, blue = coven("Wizard (1)")
    wall = t.place("Wall", 10, 23)
    t.skip_to("movement", active=1)
    t.use("Normal Move", blue, by(0, -4))
    t.skip_to("charge")
    t.use("Charge", blue, into(wall), dice=[1, 1])
    t.skip_to("combat")
    assert in_combat(t.state, blue)
    assert t.fights(dice=[4, 4, 1]) == [blue]
    assert wall.damage == 1


def test_models_cannot_end_on_a_manifestation():
    t, mage, _ = coven("Wizard (1)")
    t.place("Orb", 13, 3)
    t.skip_to("movement")
    with pytest.raises(IllegalChoiceError, match="stand on another"):
        t.use("Normal Move", mage, by(3, 0))


@pytest.mark.parametrize(("piece", "legal"), [("Orb", False), ("Wall", True)])
def test_a_set_up_keeps_away_from_a_manifestation_only_if_that_can_move(piece, legal):
    blink = Ability("Blink", ANY_HERO_PHASE, effect=SetUp(FRIENDLY, beyond(9)))
    t, _, blue = coven("Wizard (1)", enemy_traits=(blink,))
    t.place(piece, 35, 20)
    if legal:
        t.use("Blink", None, row(35, 25))
    else:
        with pytest.raises(IllegalChoiceError, match='more than 9"'):
            t.use("Blink", None, row(35, 25))
    assert (blue.shape.centre == (35, 25)) is legal


def twins():
    parts = scroll(
        "Twins",
        kind=PieceKind.MANIFESTATION,
        keywords=(),
        health=3,
        banishment=7,
        abilities=(multiple_parts(9),),
    )
    t = war([caster("Mage", "Wizard (1)"), unit(parts, 2)], traits=(summoning("Twins"),))
    mage = t.place("Mage", 10, 3)
    t.use("Summon Twins", mage, positional(lambda _: [(6, 6, 0), (14, 6, 0)]), dice=[3, 3])
    return t, t.unit("Twins")


def test_a_manifestations_parts_are_in_combat_and_pile_in_together():
    t, parts = twins()
    t.place("Blues", 14, 9)
    assert in_combat(t.state, parts)
    t.skip_to("combat")
    t.use("Fight", parts, by(0, 0.5), dice=[1])
    assert [body.y for body in parts.shape.bodies] == [6.5, 6.5]


@pytest.mark.parametrize(("points", "left"), [(2, 2), (3, 0)])
def test_a_manifestations_parts_share_their_health(points, left):
    t, parts = twins()
    t.battle.pool.append(Harm(parts, points, None, None, None))
    t.run(resolve_damage(t.battle))
    assert (len(parts.alive), parts.on_table) == (left, bool(left))


def test_a_miscasts_damage_is_not_dealt_by_the_spell():
    tally = Gain(Mark("dealt"), Deeds(Did.DAMAGED, span=Span.ABILITY))
    t, mage, _ = coven(
        "Wizard (1)",
        traits=(Passive("Tally", whenever(stats.RESOLVED, FRIENDLY, tally, about=kw.SPELL)),),
    )
    t.use("Zap", mage, dice=[1, 1, 2])
    assert (mage.damage, t.mark("dealt")) == (2, 0)
    t.skip_to("hero", active=0)
    t.use("Zap", mage, dice=[3, 3])
    assert t.mark("dealt") == 1
