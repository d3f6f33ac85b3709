import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from spearhead.rules import combat_range
from tests.answers import anywhere, by, go, row, stay
from tests.table import STORMCAST, Table


def table(*options):
    return Table("cursed-shacklehorde", options=options)


def test_ethereal():
    t = table("Discorporate")
    torment, ogors = t.place("Spirit Torment", 5, 5), t.place("Rat Ogors", 5, 15)
    assert (t.attack(ogors, torment).save, t.attack(torment, ogors).save) == (5, 6)
    t.use("Discorporate", dice=[3])
    assert t.attack(ogors, torment).save == 4


def test_spectral_procession():
    t = table()
    t.announce(stats.MUSTERED)
    held = [unit.name for unit in t.state.units if unit.status is Status.HELD_BACK]
    assert held == ["Bladegheist Revenants B", "Dreadscythe Harridans B"]


def test_cackling_arrival():
    t = table()
    t.announce(stats.MUSTERED)
    t.skip_to("movement")
    assert not t.can_use("Cackling Arrival")
    t.skip_to("movement", active=0)
    t.use("Cackling Arrival", None, harridans := t.unit("Dreadscythe Harridans B"), row(10, 15))
    assert (harridans.on_table, t.can_use("Cackling Arrival")) == (True, False)


def test_discorporate():
    t = table("Discorporate")
    torment = t.place("Spirit Torment", 5, 5)
    for die, bonus in ((3, 1), (2, 0)):
        t.skip_to("hero")
        t.use("Discorporate", dice=[die])
        assert t.modifier(stats.SAVE, torment) == bonus


def test_mounting_dread():
    t = table("Mounting Dread")
    near, far = (
        t.place_below("Clanrats", t.place("Spirit Torment", 5, 5)),
        t.place("Clanrats", 20, 15),
    )
    t.skip_to("end of turn", round=3)
    t.use("Mounting Dread", dice=[2])
    assert (t.control_score(near), t.control_score(far)) == (7, 10)
    t.skip_to("hero")
    assert t.control_score(near) == 10


def test_deathly_possessor():
    t = table("Deathly Possessor")
    torment, seer = t.place("Spirit Torment", 5, 5), t.place("Grey Seer", 5, 12)
    t.skip_to("combat")
    assert not t.can_use("Deathly Possessor", torment)
    ogors = t.place_below("Rat Ogors", seer)
    t.use("Deathly Possessor", torment, "The victim", dice=[3])
    t.skip_to("combat")
    t.use("Deathly Possessor", torment, "The Hero", dice=[2])
    assert (seer.damage, ogors.damage) == (2, 3)


def test_tales_of_horror():
    t = Table("cursed-shacklehorde", STORMCAST, options=["Tales of Horror"])
    torment, liberators = t.place("Spirit Torment", 5, 5), t.place("Liberators", 5, 10)
    t.skip_to("combat")
    t.use("Tales of Horror", torment)
    t.destroyed(liberators)
    t.skip_to("movement", active=1)
    t.use("Call for Reinforcements", None, lambda decision: decision.default(), anywhere)
    assert len(t.state.units[-1].alive) == 3


def test_spectral_howl():
    t = table("Spectral Howl")
    torment, rats = t.place("Spirit Torment", 5, 5), t.place("Clanrats", 5, 15)
    t.skip_to("hero")
    t.use("Spectral Howl", torment)
    t.skip_to("charge")
    t.use("Charge", rats, dice=[6])
    t.skip_to("hero")
    assert (rats.charge_roll, t.modifier(stats.CHARGE_DICE, rats)) == (6, 0)


@pytest.mark.parametrize(("move", "more", "lost"), [(by(0, 4), [], 1), (stay, [1, 2], 4)])
def test_unholy_visage(move, more, lost):
    t = table("Unholy Visage")
    torment = t.place("Spirit Torment", 5, 5)
    seer = t.place_below("Grey Seer", torment)
    t.use("Unholy Visage", torment, move, dice=[3, 1, *more])
    assert (t.lost(seer), t.decisions[-1].player) == (lost, 1)


def test_captured_soul_energy():
    t = table()
    torment, ghasts, rats = (
        t.place("Spirit Torment", 5, 5),
        t.place("Chainghasts", 8, 5),
        t.place("Clanrats", 5, 15),
    )
    t.use("Captured Soul Energy", torment, ghasts, dice=[3])
    assert (t.attack(ghasts, rats).wound, t.attack(ghasts, rats, ranged=True).wound) == (2, 3)
    t.skip_to("hero")
    assert t.attack(ghasts, rats).wound == 3


def test_another_link_in_the_chain():
    t = table()
    ghasts, far, rats = (
        t.place("Chainghasts", 3, 5),
        t.place("Dreadscythe", 20, 5),
        t.place("Clanrats", 5, 15),
    )
    t.skip_to("combat")
    t.use("Another Link in the Chain", ghasts, dice=[2])
    assert t.attack(ghasts, rats).hit == 4
    torment = t.place("Spirit Torment", 8, 5)
    t.skip_to("combat", active=0)
    t.use("Another Link in the Chain", ghasts, dice=[2])
    assert (t.attack(torment, rats).hit, t.attack(far, rats).hit) == (3, 4)


def charge_revenants(dice, held_by):
    t = table()
    t.place("Bladegheist", 3, 3)
    seer = t.place_below("Grey Seer", t.place("Bladegheist", 13, 11), gap=3.5)
    t.objective("Dracothion", held_by)
    t.skip_to("charge", active=1)
    t.use("Charge", seer, by(0, -3.3), dice=dice)
    return combat_range.in_combat(t.state, seer)


def test_thrashing_desperation():
    assert charge_revenants([2, 3], held_by=0)
    assert charge_revenants([2, 2], held_by=1)
    with pytest.raises(IllegalChoiceError, match="Thrashing Desperation"):
        charge_revenants([2, 2], held_by=0)


def test_harrowing_shrieks():
    t = table()
    near = t.place_below("Clanrats", t.place("Dreadscythe", 5, 5), models=3)
    far = t.place("Clanrats", 20, 15, models=3)
    t.skip_to("end of turn")
    t.stage("opponent", far, anywhere, dice=[1])
    assert (len(near.alive), len(far.alive)) == (3, 4)


def test_phantasmal_discorporation():
    t = table()
    harrows, rats = t.place("Dreadblade", 5, 5), t.place("Clanrats", 20, 15)
    t.skip_to("movement")
    t.use("Phantasmal Discorporation", harrows, go(18, 15))
    assert 6 < t.gap(harrows, rats) < 8
    t.skip_to("movement", active=0)
    assert not t.can_use("Phantasmal Discorporation", harrows)


def test_another_link_in_the_chain_ends_with_the_chainghasts():
    t = table()
    ghasts, harridans = t.place("Chainghasts", 5, 5), t.place("Dreadscythe", 5, 8)
    rats = t.place("Clanrats", 5, 15)
    t.skip_to("combat")
    t.use("Another Link in the Chain", ghasts, dice=[3])
    assert t.attack(harridans, rats).hit == 3
    t.destroyed(ghasts)
    assert t.attack(harridans, rats).hit == 4
