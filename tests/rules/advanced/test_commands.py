import pytest

from spearhead.abilities import FRIENDLY, Models, Passive, add, kw, melee, ranged, stats, unit
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.warscroll import PieceKind
from tests.answers import anywhere, by, into, stay
from tests.made_up import BOW, SWORD, scroll
from tests.rules.advanced.scenes import BLUES, LORD, roster, war
from tests.table import Table

REDS = scroll("Reds", BOW, SWORD, health=2)


def facing(gap, phase, active=0, ours=REDS, **more):
    t = war([ours, scroll("Others", health=5)], **more)
    red = t.place("Reds", 10, 8)
    blue = t.place_below("Blues", red, gap)
    t.skip_to(phase, active=active)
    return t, red, blue


@pytest.mark.parametrize(
    ("ours", "underdog", "round", "points"),
    [
        ({}, None, 1, [4, 4]),
        ({}, 1, 2, [4, 5]),
        ({"points": 950}, None, 1, [5, 4]),
        ({"points": 950}, None, 2, [4, 4]),
        ({"points": 960}, None, 1, [4, 4]),
        ({"regiments": ((0,),)}, None, 2, [4, 5]),
    ],
)
def test_command_points_are_gained_each_round_and_then_lost(ours, underdog, round, points):
    t = Table(roster("Red", LORD, REDS, **ours), roster("Blue", BLUES), battlepack="border-war")
    t.skip_to("start of round")
    t.state.round, t.state.underdog = round, underdog
    t.stage("command points")
    assert [t.mark("command points", player=p) for p in (0, 1)] == points
    t.skip_to("start of round")
    assert t.mark("command points") == 0


def test_a_command_costs_its_points_and_an_army_uses_it_once_a_phase():
    t, red, _ = facing(9, "hero", active=1, points=2)
    others = t.place("Others", 20, 8)
    t.use("Rally", red, dice=[1] * 6)
    assert (t.mark("command points"), t.can_use("Rally", others)) == (1, False)
    t.skip_to("charge")
    assert "needs 2" in t.why_not("Counter-charge", red)


def test_a_unit_uses_one_command_a_phase():
    t, red, blue = facing(1, "combat")
    t.use("Fight", red, "All-out Attack", dice=[1])
    t.use("Fight", blue, dice=[4, 4, 3])
    assert red.damage == 1
    assert all(
        decision.player == 1 or "by Blues" not in decision.prompt for decision in t.decisions
    )


def test_with_the_module_off_there_are_no_commands():
    t, red, _ = facing(9, "hero", active=1, modules=["no-commands"])
    assert not t.can_use("Rally", red)


@pytest.mark.parametrize(("answers", "models", "damage"), [((anywhere,), 2, 0), ((), 1, 0)])
def test_rally_buys_models_and_healing(answers, models, damage):
    t = war([unit(REDS, 3)])
    red = t.place("Reds", 10, 8, models=1, damage=1)
    t.use("Rally", red, *answers, dice=[4, 5, 6, 1, 2, 3] if answers else [4, 1, 1, 1, 1, 1])
    assert (len(red.alive), red.damage) == (models, damage)


def test_rally_lets_the_player_heal_in_place_of_a_model_but_not_in_combat():
    t = war([unit(REDS, 3)])
    red = t.place("Reds", 10, 8, models=1, damage=1)
    t.use("Rally", red, 0, dice=[4, 4, 1, 1, 1, 1])
    assert (len(red.alive), red.damage) == (1, 0)
    t.place_below("Blues", red)
    t.skip_to("hero")
    assert not t.can_use("Rally", red)


def test_at_the_double_runs_6_without_a_roll():
    t, red, _ = facing(15, "movement")
    t.use("Run", red, "At the Double", by(12, 0))
    assert red.shape.centre == (22, 8)


def test_redeploy_is_no_run_roll_and_keeps_out_of_combat_range():
    t, red, _ = facing(
        5, "movement", active=1, traits=(Passive("Swift", add(FRIENDLY, stats.RUN_ROLL, 2)),)
    )
    with pytest.raises(IllegalChoiceError, match="combat"):
        t.use("Redeploy", red, by(0, 2.5), dice=[3])
    assert t.decisions[-1].limits.distance == 3
    t.skip_to("shooting")
    assert not t.can_use("Covering Fire", red)


def test_covering_fire_shoots_the_nearest_eligible_unit_at_minus_1():
    shrine = scroll("Shrine", kind=PieceKind.FACTION_TERRAIN, move=0)
    t = war([REDS], [LORD, BLUES, scroll("Far", health=9), shrine])
    red = t.place("Reds", 10, 2)
    _, blue, far, _ = (
        t.place(*at)
        for at in (("Lord", 10, 16), ("Blues", 10, 18), ("Far", 20, 18), ("Shrine", 16, 2))
    )
    t.skip_to("shooting", active=1)
    t.use("Covering Fire", red, dice=[5, 4, 1])
    t.skip_to("shooting", active=1)
    t.set_mark("command points", 1)
    t.use("Covering Fire", red, dice=[4])
    assert (blue.damage, far.damage) == (1, 0)


def test_no_covering_fire_from_combat_even_with_shoot_in_combat():
    pistol = ranged("Pistol", 9, 1, 4, 4, 0, 1, kw.SHOOT_IN_COMBAT)
    t, red, _ = facing(1, "shooting", active=1, ours=scroll("Reds", pistol))
    assert not t.can_use("Covering Fire", red)


def test_forward_to_victory_re_rolls_a_charge():
    t, red, blue = facing(8, "charge")
    t.use("Charge", red, "Forward to Victory", into(blue), dice=[1, 1, 4, 4])
    assert t.state.did(red, "charged")


def test_counter_charge_costs_2_and_leaves_no_command_for_a_re_roll():
    t, red, _ = facing(8, "charge", active=1)
    t.use("Counter-charge", red, dice=[1, 1])
    assert (t.mark("command points"), t.decisions) == (7, [])


def test_all_out_attack_helps_companions_for_one_ability():
    t, red, blue = facing(
        1, "combat", ours=scroll("Reds", melee("Teeth", 1, 4, 4, 0, 1, kw.COMPANION))
    )
    t.use("Fight", red, "All-out Attack", dice=[3, 4, 1])
    assert (blue.damage, t.attack(red, blue).hit) == (1, 4)


def test_all_out_defence_lasts_the_phase():
    t, red, blue = facing(1, "combat")
    t.use("Fight", red, "All-out Defence", dice=[4, 4, 3])
    assert (blue.damage, t.attack(red, blue).save) == (0, 3)
    t.skip_to("end of turn")
    assert t.attack(red, blue).save == 4


def test_power_through_hurts_a_weaker_unit_and_moves_round_it_not_through():
    t, red, blue = facing(1, "end of turn", ours=scroll("Reds", health=10))
    assert not t.can_use("Power Through", red)
    t.charged(red)
    with pytest.raises(IllegalChoiceError, match="through another model"):
        t.use("Power Through", red, by(0, 5), dice=[2])
    t.skip_to("end of turn")
    t.charged(red)
    t.battle.pool.clear()
    t.use("Power Through", red, by(3, 4), dice=[2])
    assert (blue.damage, red.shape.centre) == (2, (13, 12))


@pytest.mark.parametrize(
    ("target", "able"),
    [
        (scroll("Blues", health=5), False),
        (scroll("Blues", kind=PieceKind.MANIFESTATION), True),
        (scroll("Blues", kind=PieceKind.MANIFESTATION, move=0), False),
    ],
)
def test_power_through_needs_a_target_of_lower_health_that_is_in_combat(target, able):
    t = war([LORD], [target])
    lord = t.place("Lord", 10, 8)
    t.place_below("Blues", lord)
    t.skip_to("end of turn")
    t.charged(lord)
    assert t.can_use("Power Through", lord) is able


def banded(models=4, **more):
    names = (kw.CHAMPION, kw.STANDARD_BEARER, kw.MUSICIAN)
    t = war([unit(REDS, 1, *(Models(1, name=name) for name in names))], **more)
    return t, t.place("Reds", 10, 8, models=models)


@pytest.mark.parametrize(("modules", "attacks"), [((), 3), (("no-command-models",), 2)])
def test_a_champion_makes_one_more_attack(modules, attacks):
    t, red = banded(2, modules=modules)
    t.place_below("Blues", red)
    t.skip_to("combat")
    t.use("Fight", red, stay, dice=[1] * attacks)
    assert t.battle.log[-2].faces == (1,) * attacks


def test_a_standard_bearer_adds_1_to_the_control_score_while_it_lives():
    assert [t.control_score(red) for t, red in map(banded, (3, 2))] == [4, 2]


@pytest.mark.parametrize(("models", "rolls"), [(4, 7), (3, 6)])
def test_a_musician_adds_a_rally_roll(models, rolls):
    t, red = banded(models)
    t.use("Rally", red, dice=[1] * rolls)
    assert len(t.battle.log[-2].faces) == rolls
