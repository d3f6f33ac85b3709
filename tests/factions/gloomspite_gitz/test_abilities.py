from dataclasses import replace

import pytest

from spearhead.abilities import (
    ENEMY,
    FRIENDLY,
    WIZARD,
    YOUR_HERO_PHASE,
    Ability,
    Allocate,
    Models,
    MortalDamage,
    PieceKind,
    ranged,
    stats,
    unit,
    wholly_within,
)  # fmt: skip
from spearhead.abilities.advanced.magic import as_spell
from spearhead.abilities.advanced.manifestations import summoning
from spearhead.agents import make_agent
from spearhead.engine.battlefield import Objective
from spearhead.geometry import Circle
from tests.agents.scenes import play_phase
from tests.answers import anywhere, by, row
from tests.factions.gloomspite_gitz.scenes import (
    GITZ,
    SHAMAN,
    SHRINE,
    STABBAS,
    foe,
    git,
    scene,
    table,
)  # fmt: skip
from tests.made_up import army
from tests.table import Table


def test_the_doom_diver_loses_rend_from_each_re_roll_onwards():
    diver = ranged("Doom Diver", 24, 4, 4, 3, 3, 1)
    t, own, enemy = scene(git("Doom Diver Catapult", weapons=(diver,)), gap=10, foes=[foe(save=3)])
    t.skip_to("shooting")
    t.use("Shoddy Wing-like Gizmos", own)
    # Rend 3 beats a 5; Rend 2 does not; a miss twice over; Rend 1 does not beat a 4.
    t.use("Shoot", own, True, True, dice=[4, 3, 5, 1, 4, 3, 5, 1, 1, 4, 3, 4])
    assert enemy.damage == 1


def test_herders_return_only_squigs_and_a_1_slays_a_herder():
    herd = git("Squig Herd")
    herd = unit(herd.warscroll, Models(3, name="Cave Squig"), Models(2, name="Squig Herder"))
    t, own, _ = scene(herd, gap=20)
    own.alive = (0, 3, 4)
    t.place(own, 10, 10)
    t.use("Herding Squigs", own, anywhere, dice=[1, 2, 3])
    assert sorted(own.roster[n].name for n in own.alive) == ["Cave Squig"] * 3 + ["Squig Herder"]


@pytest.mark.parametrize(
    ("damage", "script", "dice"), [(0, ["Glyph of Chamon"], [1, 6, 2]), (10, [], [6])]
)
def test_trugg_picks_among_three_dice_or_has_one_when_hurt(damage, script, dice):
    t, trugg, _ = scene(git("Trugg, the Troggoth King", "Troggoth", health=16))
    trugg.damage = damage
    t.use("Malfunctioning Leystone", trugg, *script, dice=dice)
    assert t.ward(trugg) == 5
    assert [len(decision.options) for decision in t.decisions] == [3] * len(script)


@pytest.mark.parametrize(("picks", "attacks"), [("Battle Traits", 1), ("Trugg's Troggherd", 2)])
def test_the_troggherd_feels_the_leystone_anywhere(picks, attacks):
    herd = ("Troggoth", "Trugg's Troggherd")
    t, trugg, enemy = scene(
        git("Trugg, the Troggoth King", *herd), git("Far", *herd), picks=(picks,)
    )
    t.use("Malfunctioning Leystone", trugg, dice=[2, 2, 2])
    assert t.attack(t.place("Far", 50, 30), enemy).attacks == attacks


def test_puffballoons_move_once_after_an_ability_even_if_all_is_warded():
    zap = Ability(
        "Zap", YOUR_HERO_PHASE, effect=(MortalDamage(1, ENEMY), Allocate(), MortalDamage(1, ENEMY))
    )
    own = git("Shaman", "Wizard (1)", health=5, ward=4)
    t, shaman, enemy = scene(
        own, gap=9, picks=("Lore of the Little Waaagh!",), foes=[foe(abilities=(zap,))]
    )
    t.use("Puffballoons", shaman, dice=[3, 3])
    t.skip_to("hero", active=1)
    t.use("Zap", enemy, by(0, -3), dice=[4, 4])
    assert (shaman.damage, t.gap(shaman, enemy)) == (0, pytest.approx(12, abs=0.01))


def test_loonshrine_glow_brings_the_replacement_to_the_caster():
    t, shaman, _ = scene(SHAMAN, STABBAS, SHRINE, gap=20, picks=("Lore of the Little Waaagh!",))
    shrine, _ = t.place("Bad Moon", 50, 10), t.destroyed("Moonclan")
    t.use("Loonshrine Glow", shaman, dice=[4, 4])
    t.skip_to("end of turn")
    t.use("Moonclan Lairs", shrine, True, anywhere)
    assert len(t.state.units[-1].alive) == 5
    assert t.gap(t.state.units[-1], shaman) < 6


def test_the_adjutant_and_the_lairs_exclude_each_other():
    adjutant = git("Boss", "Hero", carries=("Da King's Adjutant",))
    for first, second in ((0, 1), (1, 0)):
        t, boss, _ = scene(adjutant, STABBAS, STABBAS, SHRINE, gap=20)
        uses = (("Da King's Adjutant", boss), ("Moonclan Lairs", t.place("Bad Moon", 15, 10)))
        fallen = t.destroyed("Moonclan"), t.destroyed("Moonclan")
        t.skip_to("end of turn")
        t.use(*uses[first], fallen[0], anywhere)
        assert not t.can_use(*uses[second])


def test_the_court_gives_an_enhancement_to_a_hero_without_one():
    t, shaman, _ = scene(
        SHAMAN,
        git("Rich", "Hero", "King's Gitz", carries=("Glarejester",)),
        picks=("Da King's Gitz",),
    )
    t.place("Rich", 30, 10)
    t.skip_to("deployment")
    assert t.can_pick("Da Loonking's Court") == [shaman]
    t.use("Da Loonking's Court", None, shaman, "An artefact", "Loonstone Medallion", dice=[1])
    assert t.ward(shaman) == 6


def test_the_court_gives_nothing_that_the_army_already_has():
    rich = git("Rich", "Hero", "King's Gitz", carries=("Glarejester",))
    t = table(SHAMAN, SHAMAN, SHAMAN, rich, picks=("Da King's Gitz",))
    court = [t.place("Shaman", 10 + 3 * n, 10) for n in range(3)]
    t.skip_to("deployment")
    gifts = ("A heroic trait", "Loonstone Medallion", "Moonhoned Shiv")
    t.use("Da Loonking's Court", None, court, *gifts, dice=[3])
    offered = [key.rpartition("/")[2] for key in t.decisions[-1].options]
    assert offered == ["moonhoned-shiv", "wotnot-of-prestige"]
    assert [t.ward(each) for each in court] == [None, 6, None]


def test_the_shiv_sharpens_with_each_retreat():
    t, boss, enemy = scene(git("Boss", "Hero", health=9, carries=("Moonhoned Shiv",)))
    t.skip_to("deployment")
    t.use("Moonhoned Shiv", boss)
    for _ in range(2):
        t.skip_to("movement", active=0)
        t.use("Retreat", t.place(boss, 10, 10), by(0, -4), dice=[1])
    assert t.attack(boss, enemy).attacks == 4


def test_a_fizzcap_summons_with_a_12_that_cannot_be_unbound():
    summon = as_spell(7, summoning("Scuttletide", FRIENDLY & WIZARD, wholly_within(12)))
    tide = git("Scuttletide", "Manifestation", kind=PieceKind.MANIFESTATION)
    ours = GITZ.army(git("Riders", models=2, carries=("Fizzcap",)), tide)
    t = Table(
        replace(ours, battle_traits=(summon,)),
        army("Foes", foe("Mage", "Wizard", "Wizard (1)"), composition=ours.composition),
        battlepack="border-war",
    )
    riders, _ = t.place("Riders", 10, 10), t.place("Mage", 10, 25)
    t.use("Fizzcap", riders, anywhere, dice=[4])
    assert (t.state.units[1].on_table, len(riders.alive)) == (True, 1)
    assert not any(decision.player == 1 for decision in t.decisions)


def test_grots_upon_grots_counts_those_off_the_objective():
    t = table(STABBAS, picks=("Gittish Tide",))
    t.reshape(objectives=(Objective("objective/1", "Rock", Circle(10, 10, 0.1), reach=3.0),))
    mob = t.place("Moonclan", 10, 10, per_row=10)
    t.skip_to("end of turn")
    t.use("Grots Upon Grots")
    assert t.modifier(stats.CONTROL_SCORE, mob) == 6


def test_lost_fanatics_whirl_through_one_enemy_into_combat():
    t, _, enemy = scene(STABBAS, git("Loonsmasha Fanatics (Scourge of Ghyran)"), gap=4)
    t.skip_to("deployment")
    loons = t.unit("Loonsmasha")
    t.use("Lost in the Horde", loons)
    t.skip_to("charge", active=1)
    t.use("Whirling Destruction", loons, row(10, 13), by(0, 5), dice=[3, 3, 4])
    assert (enemy.damage, t.state.did(loons, "charged")) == (4, True)


def test_wheelas_careen_over_infantry():
    t, wheelas, enemy = scene(git("Sunsteala Wheelas", models=2, move=12))
    t.skip_to("movement", active=1)
    t.use("Careening Destruction", wheelas, by(0, 8), enemy, dice=[2])
    assert enemy.damage == 4


def test_vomit_drenches_only_what_it_damages():
    vomit = ranged("Noxious Vomit", 6, 1, 2, 3, 0, 1)
    t, troggs, enemy = scene(git("Fellwater Troggoths", weapons=(vomit,)), gap=4)
    t.skip_to("shooting")
    t.use("Shoot", troggs, dice=[2, 3, 1])
    assert t.attack(troggs, enemy, ranged=True).save == 5


def test_a_flinger_hit_entangles():
    flinger = ranged("Flinger", 24, 1, 4, 3, 0, 1)
    t, spider, enemy = scene(git("Arachnarok Spider with Flinger", weapons=(flinger,)), gap=9)
    t.skip_to("shooting")
    t.use("Shoot", spider, dice=[4, 1, 2])
    assert t.move(enemy) == 3


def test_fangz_rolls_the_unmodified_casting_roll_in_dice():
    t, king, enemy = scene(git("Skragrott, the Loonking", "Wizard (2)"))
    t.use("Fangz of da Bad Moon", king, dice=[3, 4, 1, 2, 3, 4, 5, 6, 6])
    assert enemy.damage == 5


def test_a_beast_that_catches_the_rabble_rowza_mauls_him_once():
    t, rowza, _ = scene(git("Rabble-Rowza", health=9), git("Beast", "Beast"), gap=20)
    beast = t.place("Beast", 16, 10)
    t.skip_to("movement")
    t.use("Neh Neh Na-neh Neh! Can't Catch Me!", rowza)
    t.use("Run", beast, by(-4, 0), dice=[1, 5])
    assert rowza.damage == 5


@pytest.mark.parametrize(
    ("name", "words", "bonus"), [("Loonboss", (), 0), ("Fungoid Cave-Shaman", ("Wizard (1)",), 1)]
)
def test_loontouched_makes_a_wizard_or_a_better_one(name, words, bonus):
    t, hero, _ = scene(git(name, *words, carries=("Loontouched",)), picks=("Lore of Frazzlegit",))
    assert t.can_use("Gitspeed", hero)
    assert t.modifier(stats.CASTING, hero) == bonus


def test_greedy_herds_squigs_only_when_some_are_lost():
    herd = unit(
        git("Squig Herd").warscroll, Models(2, name="Squig Herder"), Models(8, name="Cave Squig")
    )
    for alive in (10, 4):
        t = table(herd)
        t.place("Squig", 10, 10, models=alive), t.place("Foe", 40, 30)
        t.set_mark("command points", 0)
        choices = str(play_phase(t, "hero", make_agent("greedy", 0)))
        assert ("herding-squigs" in choices) == (alive < 10)


def test_the_cauldron_blesses_a_wizard_beside_it():
    pot = git("Scrapskuttle's Arachnacauldron", kind=PieceKind.MANIFESTATION)
    t, shaman, _ = scene(SHAMAN, pot, gap=20)
    t.use("Blessings of the Cauldron", t.place("Scrapskuttle", 11.5, 10))
    assert t.modifier(stats.WIZARD_LEVEL, shaman) == 1


def test_the_scuttletide_is_warded_near_an_arachnarok():
    tide = git("Scuttletide", kind=PieceKind.MANIFESTATION)
    t, own, _ = scene(tide, git("Spider", "Arachnarok"))
    assert t.ward(own) is None
    t.place("Spider", 15, 10)
    assert t.ward(own) == 4


def test_greedy_can_weigh_a_bonus_that_counts_the_targets_models():
    stabbas = git("Stabbas", "Moonclan", "Infantry", models=10)
    t = table(stabbas, picks=("Gittish Tide",), foes=[foe(control=4)])
    x, y = t.state.battlefield.objectives[0].shape.centre
    t.place("Stabbas", x + 3.5, y), t.place("Foe", x - 2, y)
    choices = play_phase(t, "end of turn", make_agent("greedy", 0))
    assert any("grots-upon-grots" in str(choice) for choice in choices)
