"""A unit may die, or leave the battlefield, wherever a reaction or a passive ability can run."""

import random
from dataclasses import replace

import pytest

from spearhead import Game, geometry
from spearhead.agents import make_agent
from spearhead.analysis.checker import check_frames
from spearhead.armies import army_ids, find_army
from spearhead.battlepacks import find_battleplan
from spearhead.engine import stats
from spearhead.engine.ability import Ability, Passive
from spearhead.engine.battle import Harm, done
from spearhead.engine.decisions import ChooseMove, ChooseReturn, ChooseTargets
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Trigger
from spearhead.engine.timing import Reaction, Whose
from spearhead.engine.unit import Status, Unit
from spearhead.records.watching import positions
from spearhead.rules import casualties, setting_up
from spearhead.rules.characteristics import COHERENCY_RANGE

PACKS = ("fire-and-jade", "sand-and-bone", "city-of-ash")
MOST_DECISIONS = 5000


class Mishap(Step):
    """Now and then it harms a unit that the ability or moment in hand is about.

    It is likeliest where it has struck least, so that it finds the rare moments too.
    """

    def __init__(self, seed):
        self.rng, self.struck, self.lost, self.busy = random.Random(seed), {}, {}, False

    def at(self, moment, battle, use):
        cause = use.cause
        concerned = [use.subject, use.other]
        if cause:
            picked = [key for keys in cause.picks.values() for key in keys]
            concerned += [cause.user, *(u for u in battle.state.units if u.key in picked)]
        units = [u for u in concerned if isinstance(u, Unit) and u.on_table]
        place = moment, cause and cause.held.name
        chance = 0.15 / (1 + 3 * self.struck.get(place, 0))
        if not units or self.busy or not battle.state.round or self.rng.random() > chance:
            return
        self.struck[place] = self.struck.get(place, 0) + 1
        unit, self.busy = self.rng.choice(units), True
        self.lost[unit] = unit.alive, unit.shape
        harm, fate = Harm(unit, 0, None, None, None), self.rng.random()
        if fate < 0.5:
            yield from casualties.destroy(battle, harm)
        elif fate < 0.75:
            yield from casualties.slay_outright(battle, harm)
        else:
            setting_up.take_off(battle, unit, Status.HELD_BACK)
        self.busy = False

    def run(self, battle, use):
        return self.at("reaction", battle, use)

    def mend(self, battle, _):
        """Its victims come back each turn, so that the battle keeps its armies."""
        for unit, (alive, shape) in self.lost.items():
            fault = geometry.judge_placement(battle.state.scene, shape, COHERENCY_RANGE, ())
            if not unit.on_table and not fault:
                unit.alive, unit.damage = alive, 0
                setting_up.stand(battle, unit, shape)
        self.lost = {}
        return done()

    def describe(self):
        return "a mishap"


class Do(Step):
    def __init__(self, procedure, *first):
        self.procedure, self.first = procedure, first

    def run(self, battle, use):
        return self.procedure(*self.first, battle, use)

    def describe(self):
        return "something happens"


class Always(Trigger):
    def concerns(self, context, it):
        return True

    def describe(self):
        return "at any time"


def every_moment():
    for hook in vars(stats).values():
        if isinstance(hook, stats.Moment):
            yield hook
        elif isinstance(hook, stats.RollName):
            yield from (hook.before, hook.reroll, hook.rolled, hook.after)


def accident_prone(army, mishap, names):
    """The army, with a mishap at every moment and as a reaction to every ability so named."""
    steps = [(moment, Do(mishap.at, moment)) for moment in every_moment()]
    steps.append((stats.TURN_BEGAN, Do(mishap.mend)))
    triggers = [Always(moment, None, None, None, None, (step,), True) for moment, step in steps]
    reactions = [
        Ability(f"Mishap in {name}", Reaction(Whose.YOUR, name), effect=mishap) for name in names
    ]
    traits = (*army.battle_traits, Passive("Mishaps", *triggers), *reactions)
    return replace(army, battle_traits=traits)


def play(ids, battlepack, seed, agent="random"):
    """Gives the number of mishaps."""
    armies, mishap = [find_army(each) for each in ids], Mishap(seed)
    helds = [*find_battleplan(battlepack).abilities, *(h for a in armies for h in a.abilities)]
    names = sorted({held.name for held in helds})
    game = Game(
        *(accident_prone(army, mishap, names) for army in armies), battlepack=battlepack, seed=seed
    )
    player = make_agent(agent, seed)
    for _ in range(MOST_DECISIONS):
        if (decision := game.decision) is None:
            break
        if isinstance(decision, ChooseMove | ChooseTargets | ChooseReturn):
            assert decision.unit.on_table, decision.prompt
        for unit in game.state.units:
            assert len(unit.shape) == len(unit.alive) * unit.on_table or unit.placed_on is not None
            assert unit.alive or not unit.on_table
            if unit.status is Status.DESTROYED and unit.warscroll.is_unit:
                assert (unit.alive, unit.damage) == ((), 0)
        game.apply(player.choose(game.view(decision.player)))
    assert game.result is not None
    assert not list(check_frames(positions(game.log)))
    return sum(mishap.struck.values())


def spearhead_battle(seed, agent="random"):
    return play(random.Random(seed).sample(army_ids(), 2), PACKS[seed % 3], seed, agent)


def border_war_battle(seed, agent="random"):
    return play(("stormcast-1000", "skaven-1000"), "border-war", seed, agent)


@pytest.mark.parametrize("seed", range(12))
def test_a_spearhead_battle_goes_on_whenever_a_unit_is_lost(seed):
    assert spearhead_battle(seed, "greedy" if seed % 2 else "random") > 5


@pytest.mark.parametrize("seed", range(4))
def test_a_border_war_battle_goes_on_whenever_a_unit_is_lost(seed):
    assert border_war_battle(seed, "greedy" if seed % 2 else "random") > 5
