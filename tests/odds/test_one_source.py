"""The closed-form mean, the agents and the previews give the figures that the exact odds do."""

import random

import pytest

from spearhead.abilities import ENEMY, FRIENDLY, OPPOSING, Passive, add, named, stats
from spearhead.agents.chance import RandomAgent
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts.profiles import Figures
from spearhead.armies import all_armies
from spearhead.dice import Dice
from spearhead.engine.clock import Span
from spearhead.game import Game
from spearhead.odds import AttackProfile, ChargeRoll, Crit, Quantity, Reroll, Target, attack_odds
from spearhead.odds.charges import charge_table
from spearhead.odds.duel import Combatant, Duel, duel_odds, find_unit, prepare
from spearhead.odds.means import harmless_chance, mean_damage
from spearhead.odds.profiles import Rerolled
from spearhead.odds.stores import Stores
from spearhead.odds.unit_means import Means, having_charged
from spearhead.odds.units import unit_odds
from spearhead.rules.combat_range import foes
from spearhead.server.advice.previews import preview_of_unit
from tests.agents.scenes import game_at
from tests.made_up import scroll, skirmish
from tests.odds.test_duel import random_duel
from tests.table import Table

DICE = [Dice.parse(text) for text in ("1", "2", "3", "D3", "D6", "D3+1", "2D6")]
WITHOUT_LIMIT = [Rerolled.NONE, Rerolled.ONES, Rerolled.FAILED]


def random_profile(rng, rerolls=WITHOUT_LIMIT, most_models=4):
    return AttackProfile(
        weapon=str(rng.random()),
        models=rng.randint(1, most_models),
        attacks=Quantity(rng.choice(DICE[:5]), plus=rng.randint(-1, 1)),
        hit=rng.randint(2, 6),
        hit_mod=rng.randint(-2, 2),
        crit=rng.choice(list(Crit)),
        crit_on=rng.randint(4, 6),
        crit_hits=rng.choice(DICE[1:4]),
        wound=rng.randint(2, 6),
        rend=rng.randint(0, 3),
        damage=Quantity(rng.choice(DICE), times=rng.choice([0.5, 1]), plus=rng.randint(-2, 1)),
        save=rng.choice([None, 2, 3, 4, 5, 6]),
        ward=rng.choice([None, 4, 6]),
        mortal_ward=rng.choice([None, 3]),
        **{f"{roll}_reroll": rng.choice(rerolls) for roll in ("hit", "wound", "save")},
    )


def test_the_closed_form_is_the_mean_of_the_distribution():
    rng = random.Random(1)
    for _ in range(200):
        profiles = [random_profile(rng) for _ in range(rng.randint(1, 2))]
        damage = attack_odds(profiles, Target()).damage
        assert mean_damage(profiles) == pytest.approx(damage.mean)
        assert harmless_chance(profiles) == pytest.approx(damage.chances[0])


def test_a_store_that_cannot_run_out_is_a_re_roll_of_every_failure():
    for seed in range(25):
        stored, free = (
            [random_profile(random.Random(seed), [which], most_models=1)]
            for which in (Rerolled.STORED, Rerolled.FAILED)
        )
        found = attack_odds(stored, Target(), Stores(99, 99)).damage
        expected = attack_odds(free, Target()).damage
        for points in range(len(expected.chances)):
            assert found.at_least(points) == pytest.approx(expected.at_least(points), abs=1e-9)


def test_the_quick_means_count_every_effect_that_the_odds_offer():
    for seed in range(150):
        duel = random_duel(random.Random(seed))
        scene, _ = prepare(duel)
        units = scene.attacker, scene.defender
        exact = unit_odds(scene.state, *units, duel.shooting, all_in_range=True).damage.mean
        assert Means(scene.state).damage(*units, duel.shooting) == pytest.approx(exact), seed


@pytest.mark.parametrize(
    "scope", [{"when": OPPOSING.is_(named("B"))}, {"against": ENEMY & named("B")}]
)
def test_the_quick_means_do_not_carry_a_modifier_from_one_target_to_another(scope):
    grudge = Passive("Grudge", add(FRIENDLY, stats.WOUND, 1, **scope))
    t = skirmish([scroll("Reds", abilities=(grudge,))], [scroll(name) for name in "ABC"])
    reds, means = t.place("Reds", 3, 3), Means(t.state)
    targets = [t.place(name, 3 + 8 * n, 15) for n, name in enumerate("ABC")]
    first, hated, last = (means.damage(reds, target) for target in targets)
    assert first == last < hated


def positions(seed):
    """Every so often in a battle between random players, with whatever effects they began."""
    rng = random.Random(seed)
    game, agent = Game(*rng.sample(all_armies(), 2), seed=seed), RandomAgent(seed)
    while game.decision:
        view = game.view(game.decision.player)
        if game.state.round and rng.random() < 0.02:
            yield view
        game.apply(agent.choose(view))


def exact_mean(state, unit, target, ranged):
    return unit_odds(state, unit, target, ranged, all_in_range=True).damage.mean


@pytest.mark.parametrize("seed", range(8))
def test_the_agents_and_the_previews_give_the_figures_of_the_odds(seed):
    compared = 0
    for view in positions(seed):
        state = view.state
        survey, profiles = Survey(state, view.side, []), Figures(state).sides[view.side]
        for unit in survey.friends:
            table = charge_table(state, unit)
            assert survey.charge_table(unit) == table
            searched = profiles.charge_chance[profiles.ids.index(unit.id)]
            assert searched[: len(table)] == pytest.approx(table)
            for shown in preview_of_unit(view, unit.key)["against"]:
                target = state.thing(shown["target"])
                compared += 1
                for ranged in (False, True):
                    exact = exact_mean(state, unit, target, ranged)
                    assert survey.damage(unit, target, ranged) == pytest.approx(exact)
                if not foes(state, unit):
                    charged = exact_mean(*having_charged(state, unit), target, False)
                    assert survey.damage(unit, target, charged=True) == pytest.approx(charged)
                    assert shown["fight"]["damage"] == pytest.approx(survey.damage(unit, target))
                if shown["shoot"]:
                    shot = unit_odds(state, unit, target, True).damage.mean
                    assert shown["shoot"]["damage"] == pytest.approx(shot)
                if shown["charge"]:
                    assert shown["charge"] == table[shown["needs"]]
    assert compared


def figures(table, unit, target, ranged):
    """The mean damage by the odds page, by `greedy` and by the preview."""
    sides = (
        Combatant(find_unit(f"{table.state.players[u.player].army.id}/{u.warscroll.id}")[0])
        for u in (unit, target)
    )
    view = game_at(table, "shooting").view(0)
    return [
        duel_odds(Duel(*sides, shooting=ranged)).damage.mean,
        Survey(table.state, 0, []).damage(unit, target, ranged),
        preview_of_unit(view, unit.key)["against"][0]["shoot" if ranged else "fight"]["damage"],
    ]


def test_a_sunblood_pack_ignores_its_first_damage_everywhere():
    table = Table("vigilant-brotherhood", "sunblooded-prowlers")
    table.skip_to("shooting")
    units = table.place("Liberators", 5, 5), table.place("Sunblood Pack", 5, 15)
    assert figures(table, *units, False) == pytest.approx([3.67] * 3, abs=0.005)


def test_flamers_have_their_bonus_against_clanrats_everywhere():
    table = Table("fluxblade-coven")
    table.skip_to("shooting")
    units = table.place("Flamers", 5, 5), table.place("Clanrats", 5, 12)
    assert figures(table, *units, True) == pytest.approx([5] * 3)


def test_slickblade_seekers_have_their_re_roll_everywhere():
    table = Table("blades-of-the-lurid-dream")
    table.skip_to("charge")
    seekers = table.place("Slickblade", 5, 5, models=1)
    seer = table.place_below("Grey Seer", seekers, gap=10.2)
    shown = preview_of_unit(game_at(table, "charge").view(0), seekers.key)["against"][0]
    greedy = Survey(table.state, 0, []).meets(seekers, seer, Span.TURN)
    odds = ChargeRoll(reroll=Reroll.ALL).chance(10)
    assert [shown["charge"], greedy, odds] == pytest.approx([11 / 36] * 3)


def test_a_preview_counts_a_stored_re_roll():
    table = Table("castelite-company", options=["Glimmering"])
    table.skip_to("shooting")
    hero = table.place(next(unit for unit in table.state.units if unit.general), 5, 5)
    table.place("Clanrats", 5, 15)
    shown = preview_of_unit(game_at(table, "shooting").view(0), hero.key)["against"][0]["fight"]
    listed, rats = find_unit(f"castelite/{hero.warscroll.id}")[0], find_unit("Clanrats")[0]
    plain, helped = (
        duel_odds(Duel(Combatant(listed, enhancement=name), Combatant(rats))).damage.mean
        for name in (None, "Glimmering")
    )
    assert shown["damage"] == pytest.approx(helped)
    assert helped > 1.05 * plain
