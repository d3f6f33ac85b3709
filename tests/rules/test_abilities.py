"""Core Rules 2.2, 5, 13, 19 and 28 to 30."""

import pytest

from spearhead.abilities import (
    ANY_CHARGE_PHASE,
    ANY_HERO_PHASE,
    CAVALRY,
    ENEMY,
    ENEMY_HERO_PHASE,
    FRIENDLY,
    HERO,
    INFANTRY,
    ONCE_PER_BATTLE,
    ONCE_PER_BATTLE_ARMY,
    ONCE_PER_PHASE,
    ONCE_PER_ROUND,
    ONCE_PER_TURN,
    OTHER,
    THIS,
    UNIT,
    YOU,
    YOUR_HERO_PHASE,
    Ability,
    Afterwards,
    Did,
    FightNext,
    Gain,
    Heal,
    Mark,
    MortalDamage,
    Move,
    On,
    Passive,
    Pick,
    add,
    budgeted_rerolls,
    cannot_use,
    flag,
    for_that_ability,
    kw,
    may_reroll,
    must_use,
    opponent_declares,
    set_to,
    stats,
    suffered,
    this_battle,
    this_phase,
    this_round,
    this_turn,
    until_your_turn,
    whenever,
    you_declare,
)
from spearhead.engine.clock import Span
from spearhead.engine.decisions import IllegalChoiceError, Topic
from spearhead.engine.events import Declared
from tests.answers import by, into, stay
from tests.made_up import army, duel, scroll, skirmish
from tests.table import Table

TALLY = Mark("tally")


def counted(name, timing=ANY_HERO_PHASE, limit=None, **more):
    return Ability(name, timing, limit, effect=Gain(TALLY), **more)


def declared(t):
    return [event.ability.name for event in t.battle.log if isinstance(event, Declared)]


def pair(*abilities, traits=()):
    twins = scroll("Twin", abilities=abilities)
    t = skirmish([twins, twins], [scroll("Blues")], traits)
    return t, t.place("Twin", 5, 5), t.place("Twin", 10, 5)


def test_a_unit_uses_one_core_ability_a_phase():
    t, red, _ = duel(gap=9, phase="movement")
    t.use("Normal Move", red, stay)
    assert "Core ability" in t.why_not("Run", red)
    t.skip_to("charge")
    assert t.can_use("Charge", red)


def test_a_unit_uses_an_ability_once_a_phase_and_each_unit_for_itself():
    t, one, other = pair(counted("Shout"))
    t.use("Shout", one)
    assert (t.can_use("Shout", one), t.can_use("Shout", other)) == (False, True)
    t.skip_to("hero")
    assert t.can_use("Shout", one)


def test_reactions_obey_the_rules_of_one():
    t, one, other = pair(counted("Shout"), traits=(counted("Echo", you_declare("Shout")),))
    t.use("Shout", one, "Echo")
    t.use("Shout", other)
    assert (t.mark("tally"), len(t.decisions)) == (3, 1)


def test_the_same_passive_or_lasting_effect_applies_once():
    drum = Passive("Drum", add(FRIENDLY, stats.MOVE, 1))
    horn = Ability("Horn", ANY_HERO_PHASE, effect=this_turn(add(FRIENDLY, stats.MOVE, 2)))
    t, one, other = pair(drum, horn)
    t.use("Horn", one)
    t.use("Horn", other)
    assert t.move(one) == 9


@pytest.mark.parametrize(
    ("limit", "other_can"), [(ONCE_PER_BATTLE, True), (ONCE_PER_BATTLE_ARMY, False)]
)
def test_once_per_counts_for_each_unit_unless_it_says_army(limit, other_can):
    t, one, other = pair(traits=(counted("Oath", limit=limit, by=FRIENDLY),))
    t.use("Oath", one)
    t.skip_to("hero")
    assert (t.can_use("Oath", one), t.can_use("Oath", other)) == (False, other_can)


def test_picking_a_target_is_not_using_so_the_player_gets_one_use():
    t, one, _ = pair(traits=(counted("Bless", limit=ONCE_PER_BATTLE, declare=Pick(FRIENDLY)),))
    t.use("Bless", None, one)
    t.skip_to("hero")
    assert not t.can_use("Bless")


@pytest.mark.parametrize(
    ("limit", "again"),
    [
        (ONCE_PER_PHASE, [True] * 3),
        (ONCE_PER_TURN, [False, True, True]),
        (ONCE_PER_ROUND, [False, False, True]),
    ],
)
def test_each_limit_ends_with_its_span(limit, again):
    t, *_ = pair(traits=(counted("Oath", (ANY_HERO_PHASE, ANY_CHARGE_PHASE), limit),))
    t.use("Oath")
    seen = []
    for phase in ("charge", "hero", "hero"):
        t.skip_to(phase)
        seen.append(t.can_use("Oath"))
    assert seen == again


@pytest.mark.parametrize(
    ("lasting", "phases"),
    [(this_phase, 0), (this_turn, 1), (this_round, 3), (until_your_turn, 4), (this_battle, 5)],
)
def test_each_lasting_effect_ends_on_time(lasting, phases):
    t, one, _ = pair(
        traits=(Ability("Haste", ANY_HERO_PHASE, effect=lasting(add(FRIENDLY, stats.MOVE, 1))),)
    )
    t.use("Haste")
    seen = []
    for phase in ("end of turn", "hero", "end of round", "start of round", "start of turn"):
        t.skip_to(phase)
        seen.append(t.move(one) == 7)
    assert seen == [n < phases for n in range(5)]


def test_a_lasting_effect_outlives_its_user_and_follows_a_destroyed_unit_back():
    t, one, other = pair(
        Ability("Horn", ANY_HERO_PHASE, effect=this_battle(add(FRIENDLY, stats.MOVE, 2))),
        Passive("Drum", add(FRIENDLY & OTHER, stats.MOVE, 1)),
    )
    t.use("Horn", one)
    t.destroyed(one)
    assert (t.move(other), t.can_use("Horn", one)) == (8, False)
    t.destroyed(other).alive = (0,)
    assert t.move(t.place(other, 5, 5)) == 8


def test_the_active_player_uses_abilities_and_then_the_opponent():
    timings = {"Mine": YOUR_HERO_PHASE, "Any": ANY_HERO_PHASE, "Theirs": ENEMY_HERO_PHASE}
    traits = tuple(counted(name, timing) for name, timing in timings.items())
    t, *_ = duel(phase="hero", traits=traits, enemy_traits=traits)
    t.stage("active", "pass")
    t.stage("opponent", "pass")
    offers = [(d.player, [offer.name for offer in d.options.values()]) for d in t.decisions]
    assert offers == [(0, ["Mine", "Any"]), (1, ["Any", "Theirs"])]


def test_a_compulsory_ability_cannot_be_passed_over():
    t, *_ = duel(phase="hero", traits=(counted("Duty", must=True), counted("Whim")))
    with pytest.raises(IllegalChoiceError, match="compulsory"):
        t.stage("active", "pass")


def test_reactions_alternate_from_the_user_until_both_pass():
    ours = (counted("Act"), counted("A1", you_declare("Act")), counted("A2", you_declare("Act")))
    t, *_ = duel(phase="hero", traits=ours, enemy_traits=(counted("B1", opponent_declares("Act")),))
    t.use("Act", None, "pass", "B1", "A1", "pass")
    assert [decision.player for decision in t.decisions] == [0, 1, 0, 0]
    assert declared(t) == ["Act", "B1", "A1"]


def test_a_roll_cannot_be_re_rolled_twice():
    t, red, blue = duel(
        gap=9,
        phase="charge",
        traits=(
            Passive(
                "Keen", may_reroll(FRIENDLY, stats.CHARGE_ROLL), add(FRIENDLY, stats.CHARGE_ROLL, 1)
            ),
        ),
    )
    t.hand("Forward to Victory")
    t.use("Charge", red, True, into(blue), dice=[1, 1, 4, 4])
    assert [decision.topic for decision in t.decisions] == ["option", "move"]
    assert t.decisions[-1].limits.distance == 9


def test_cannot_beats_can():
    t, red, _ = duel(
        gap=9,
        phase="charge",
        traits=(Passive("Mixed", must_use(FRIENDLY, kw.CHARGE), cannot_use(FRIENDLY, kw.CHARGE)),),
    )
    assert "Mixed" in t.why_not("Charge", red)


def test_delayed_effects_go_active_player_first_in_their_chosen_order():
    def later(name, timing):
        return Ability(name, timing, effect=Afterwards(Gain(Mark(name))))

    ours = (counted("Act"), later("A1", you_declare("Act")), later("A2", you_declare("Act")))
    t, *_ = duel(phase="hero", traits=ours, enemy_traits=(later("B1", opponent_declares("Act")),))
    t.use("Act", None, "A1", "B1", "A2", "A2")
    assert [key.name for key in t.state.marks] == ["tally", "A2", "A1", "B1"]


@pytest.mark.parametrize("first", ["A1", "A2"])
def test_a_passive_that_follows_an_ability_takes_its_turn_among_delayed_effects(first):
    def passive(name):
        return Passive(name, whenever(stats.RESOLVED, UNIT, Gain(Mark(name)), about=kw.FIGHT))

    later = Ability("A2", you_declare(kw.FIGHT), effect=Afterwards(Gain(Mark("A2"))))
    t, red, _ = duel(traits=(passive("A1"), later), enemy_traits=(passive("B1"),))
    t.use("Fight", red, "A2", first, dice=[1])
    assert [key.name for key in t.state.marks] == [first, *{"A1", "A2"} - {first}, "B1"]


def melee_of(ours, theirs):
    """Pairs of units in combat. A name with "First" or "Last" in it strikes so."""

    def fighter(name):
        flags = [
            stat
            for word, stat in (("First", stats.STRIKE_FIRST), ("Last", stats.STRIKE_LAST))
            if word in name
        ]
        follow = [
            Ability(
                "Follow", you_declare(kw.FIGHT, by=THIS), effect=Afterwards(FightNext(FRIENDLY))
            )
        ] * ("Lead" in name)
        return scroll(
            name, abilities=(Passive("Speed", *(flag(THIS, stat) for stat in flags)), *follow)
        )

    t = skirmish(map(fighter, ours), map(fighter, theirs))
    for row, names in ((8, ours), (10, theirs)):
        for column, name in enumerate(names):
            t.place(name, 3 + 8 * column, row)
    t.skip_to("combat")
    return t


def order(t, *answers):
    return [unit.name for unit in t.fights(*answers, dice=[1] * len(t.state.on_table()))]


def test_players_alternate_from_the_active_one_even_if_the_other_charged():
    t = melee_of(["A", "B"], ["X", "Y"])
    t.charged(t.unit("X"))
    assert order(t, "Fight: B", "Fight: X") == ["B", "X", "A", "Y"]


def test_a_unit_in_combat_must_fight():
    with pytest.raises(IllegalChoiceError, match="compulsory"):
        order(melee_of(["A", "B"], ["X", "Y"]), "pass")


def test_after_strike_first_the_active_player_picks_again():
    assert order(melee_of(["A First", "B"], ["X", "Y Last"])) == ["A First", "B", "X", "Y Last"]
    assert order(melee_of(["A", "B Last"], ["X First", "Y"])) == ["X First", "A", "Y", "B Last"]


def test_the_first_strike_last_pick_goes_to_whoever_did_not_pick_before():
    assert order(melee_of(["A", "B Last"], ["X Last", "Y Last"]), "Fight: X Last") == [
        "A",
        "X Last",
        "B Last",
        "Y Last",
    ]


def test_strike_last_goes_on_alternating_when_it_follows_strike_first_at_once():
    t = melee_of(["A First", "B Last"], ["X Last", "Y Last"])
    assert order(t, "Fight: X Last") == ["A First", "X Last", "B Last", "Y Last"]
    t = melee_of(["A Last", "B Last"], ["X First", "Y Last"])
    assert order(t, "Fight: A Last") == ["X First", "A Last", "Y Last", "B Last"]


def test_strike_first_and_strike_last_cancel():
    assert order(melee_of(["A", "B Last"], ["X First Last", "Y Last"])) == [
        "A",
        "X First Last",
        "B Last",
        "Y Last",
    ]


def test_a_strike_first_unit_pulled_into_combat_gains_nothing():
    t = melee_of(["A"], ["X", "Y First"])
    t.place("Y First", 7.5, 10)
    fought = t.fights(by(1.5, 1), t.unit("X"), "Fight: X", dice=[1] * 3)
    assert [unit.name for unit in fought] == ["A", "X", "Y First"]


def test_fighting_next_does_not_jump_an_enemy_with_strike_first():
    t = melee_of(["A First Lead", "B"], ["X First", "Y"])
    assert order(t, "Follow") == ["A First Lead", "X First", "B", "Y"]


def test_a_lone_strike_first_leader_lets_three_units_fight_in_a_row():
    t = melee_of(["A First Lead", "B", "C"], ["X", "Y Last", "Z Last"])
    assert order(t, "Follow", "Fight: B", "Fight: Y Last")[:4] == ["A First Lead", "B", "C", "X"]


def test_a_unit_fighting_next_must_be_able_to_fight():
    t = melee_of(["A Lead", "B"], ["X"])
    assert [unit.name for unit in t.fights("Follow", dice=[1, 1])] == ["A Lead", "X"]


def test_keywords_in_a_row_all_apply_and_non_binds_to_one():
    t = Table()
    units = [
        t.place(name, 3 + 9 * n, 3)
        for n, name in enumerate(("Lord-Vigilant", "Lord-Veritant", "Liberators"))
    ]
    context = t._offer("Shield of Azyr", None, 0).context
    assert (FRIENDLY & ~HERO & (INFANTRY | CAVALRY)).select(context) == units[2:]


def test_either_keyword_will_do_for_each_of_several_picks():
    bless = counted("Bless", declare=Pick(FRIENDLY & (INFANTRY | CAVALRY), 2))
    kinds = [scroll(kind, keywords=(kind,)) for kind in ("Infantry", "Cavalry", "Monster")]
    t = skirmish(kinds, [scroll("Blues")], (bless,))
    foot, horse, _ = (t.place(kind.name, 5 + 5 * n, 5) for n, kind in enumerate(kinds))
    assert t.can_pick("Bless") == [foot, horse]
    t.use("Bless")
    assert t.mark("tally") == 1


def test_a_roll_with_one_die_re_rolled_cannot_be_re_rolled_whole():
    luck = Passive("Luck", *budgeted_rerolls(FRIENDLY, TALLY, stats.CHARGE_ROLL, allowance=1))
    t, red, blue = duel(gap=9, phase="charge", traits=(luck,))
    t.hand("Forward to Victory")
    t.use("Charge", red, ["0"], into(blue), dice=[1, 5, 4])
    assert [decision.topic for decision in t.decisions] == [Topic.REROLL, Topic.MOVE]


def test_a_fixed_value_replaces_a_roll_before_any_die_is_rolled():
    fleet = Passive("Fleet", set_to(FRIENDLY, stats.RUN_ROLL, 5))
    t, red, _ = duel(gap=9, phase="movement", traits=(fleet,))
    t.use("Run", red, stay, dice=[])
    assert t.decisions[-1].limits.distance == 11


def test_in_doubles_an_armys_re_roll_is_not_for_its_teammate():
    lucky = army(
        "A", scroll("A"), battle_traits=(Passive("Luck", may_reroll(YOU, stats.RUN_ROLL)),)
    )
    t = Table(lucky, *(army(name, scroll(name)) for name in "BCD"))
    own, teammates = t.place("A", 5, 5), t.place("B", 10, 5)
    t.skip_to("movement")
    t.use("Run", own, True, stay, dice=[1, 6])
    t.use("Run", teammates, stay, dice=[1])
    assert [decision.topic for decision in t.decisions] == ["option", "move", "move"]


def test_an_effect_for_one_ability_ends_even_if_a_delayed_effect_began_it():
    dash = Afterwards(for_that_ability(add(THIS, stats.MOVE, 2)))
    t, one, _ = pair(Ability("Dash", ANY_HERO_PHASE, effect=dash))
    t.use("Dash", one)
    assert t.move(one) == 6


def test_an_ability_that_does_something_only_on_a_low_roll_is_still_offered():
    gamble = On(4, Heal(1, FRIENDLY), otherwise=Gain(TALLY))
    t, *_ = pair(traits=(Ability("Gamble", ANY_HERO_PHASE, effect=gamble),))
    t.stage("active", "Gamble", dice=[1])
    assert t.mark("tally") == 1


def test_a_move_keeps_the_credit_for_what_it_crossed_when_it_was_reacted_to():
    crossed = suffered(Did.PASSED_ACROSS, span=Span.ABILITY)
    swoop = Ability(
        "Swoop", ANY_HERO_PHASE, effect=(Move(THIS, 6), MortalDamage(1, ENEMY & crossed))
    )
    flyer = scroll("Reds", keywords=("Fly",), abilities=(swoop,))
    t, red, blue = duel(flyer, phase="hero", traits=(counted("Echo", you_declare("Swoop")),))
    t.use("Swoop", red, "Echo", by(0, 6))
    assert blue.damage == 1
