"""The rules in force are sorted by the units that they could be about, and none is lost by it."""

import random

import pytest

from spearhead.abilities import FRIENDLY, THIS, Passive, add, named, stats
from spearhead.agents.chance import RandomAgent
from spearhead.armies import all_armies
from spearhead.engine.context import Context
from spearhead.game import Game
from tests.made_up import scroll, skirmish


def test_a_unit_is_asked_only_the_rules_that_could_be_about_it():
    own = Passive("Fleet", add(THIS, stats.MOVE, 1))
    theirs = Passive("Drums", add(FRIENDLY & named("B"), stats.MOVE, 2))
    t = skirmish([scroll("A", abilities=(own, theirs)), scroll("B")], [scroll("Blues")])
    units = t.place("A", 3, 3), t.place("B", 9, 3), t.place("Blues", 3, 15)
    sources = t.state.in_force[stats.MOVE]
    names = [[source.held.name for source, _ in sources.about(unit)] for unit in units]
    assert names == [["Fleet"], ["Drums"], []]
    assert [t.move(unit) for unit in units] == [7, 8, 6]


@pytest.mark.parametrize("seed", range(4))
def test_no_rule_that_holds_of_a_unit_is_ruled_out(seed):
    game, agent = Game(*random.Random(seed).sample(all_armies(), 2), seed=seed), RandomAgent(seed)
    ruled_out = 0
    while decision := game.decision:
        state = game.state
        for source in state.passives + state.lasting if decision.top_level else ():
            user = None if source.user is None else state.units[source.user]
            context = Context(state, *source[1:4], user, source.picks, source.values)
            who = source.rule.who
            for unit in state.on_table() if who else ():
                if not who.could_hold(source, unit):
                    ruled_out += 1
                    assert not who.holds(context, unit)
        game.apply(agent.choose(game.view(decision.player)))
    assert ruled_out
