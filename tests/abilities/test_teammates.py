"""In Doubles a teammate's units count where a rule looks at them, and are not affected by it.

Player 0 has the army under test, player 1 is its teammate, and player 2 is an enemy.
"""

import pytest

from spearhead.abilities import ALLIED, FRIENDLY, Phase, stats
from spearhead.engine.state import Did
from tests.made_up import BOW, SWORD, army, scroll
from tests.table import Table


def doubles(ours, *options, mate="Mates", keywords=("Infantry",)):
    """Gives the table, the teammate's unit and an enemy in combat with that unit alone."""
    mates = army("Mate", scroll(mate, SWORD, BOW, health=9, keywords=keywords))
    foes = (army(name, scroll(name, health=9)) for name in ("Foes", "Others"))
    t = Table(ours, mates, *foes, options=options)
    teammate = t.place(mate, 10, 30, player=1)
    return t, teammate, t.place_below("Foes", teammate)


def general(t, x=25, y=5):
    return t.place(next(u for u in t.state.units if u.general), x, y)


def test_the_two_meanings_are_described_differently():
    assert (FRIENDLY.one(), ALLIED.one()) == ("a friendly unit", "an allied unit")


def test_aura_of_antiquity_can_pick_an_enemy_that_fights_a_teammate():
    t, _, foe = doubles("deathrattle-tomb-host")
    t.skip_to("combat")
    assert t.can_pick("Aura of Antiquity", player=0) == [foe]


@pytest.mark.parametrize(
    ("ours", "name", "options"),
    [
        ("starscale-warhost", "Predatory Fighters", ["Predatory Fighters"]),
        ("sunblooded-prowlers", "Vengeance of Azyr", []),
    ],
)
def test_an_enemy_that_fights_a_teammate_is_rolled_for(ours, name, options):
    t, _, foe = doubles(ours, *options, keywords=("Saurus",))
    t.skip_to("end of turn")
    t.use(name, dice=[4], player=0)
    assert foe.damage == 1


def test_death_stalkers_gives_no_rend_to_a_teammate():
    t, teammate, foe = doubles("slasher-host", "Death Stalkers")
    own = general(t)
    printed = t.attack(own, foe).rend
    t.state.phase = Phase.START_OF_ROUND
    t.use("Death Stalkers", player=0)
    assert (t.attack(own, foe).rend, t.attack(teammate, foe).rend) == (printed + 1, 0)


def test_a_teammates_infantry_guards_the_general_but_gains_no_ward():
    t, teammate, _ = doubles("hurakan-vanguard", "Temple Guardians")
    mage = general(t, 10, 27.5)
    assert (t.ward(mage), t.ward(teammate)) == (5, None)


def test_a_teammate_beside_the_general_ends_deathcheater():
    t, *_ = doubles("warglutt-marauders", "Deathcheater")
    assert t.ward(general(t)) == 6
    assert t.ward(general(t, 10, 27)) is None


def test_burgeoning_filth_reaches_an_enemy_that_fights_a_teammate():
    t, teammate, foe = doubles("bubonic-cell")
    t.set_mark("Burgeoning Filth", 1)
    assert [t.modifier(stats.CONTROL_SCORE, unit) for unit in (foe, teammate)] == [-3, 0]


def test_bowled_over_follows_a_teammates_shooting():
    t, teammate, foe = doubles("stone-lobbas")
    t.skip_to("shooting")
    assert not t.can_use("Bowled Over", player=0)
    t.state.note(Did.DAMAGED, teammate, foe, 1, ranged=True)
    assert t.can_pick("Bowled Over", player=0) == [foe]


def test_a_teammates_critical_hits_spread_disease():
    t, teammate, foe = doubles("bleak-host")
    t.skip_to("combat")
    t.use("Fight", teammate, dice=[6, 1])
    assert (t.mark("Disease"), foe.damage) == (1, 0)


def test_a_teammates_charge_is_not_re_rolled_by_the_admiral():
    name = "There's No Reward Without Risk"
    t, teammate, foe = doubles("skyhammer-task-force", name)
    t.place(foe, 10, 43)
    general(t, 10, 25)
    t.skip_to("charge")
    t.use("Charge", teammate, dice=[1, 1])
    assert [d for d in t.decisions if d.topic == "reaction"] == []
