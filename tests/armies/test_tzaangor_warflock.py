import pytest

from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.unit import Status
from spearhead.rules import combat_range, tactics
from tests.answers import anywhere, go, row
from tests.table import Table


def table(*options):
    return Table("tzaangor-warflock", options=options)


def test_fated_arrival():
    t = table()
    t.announce(stats.MUSTERED)
    enlightened = t.unit("Tzaangor Enlightened")
    assert [u for u in t.state.units if u.status is Status.HELD_BACK] == [enlightened]
    t.skip_to("movement")
    assert not t.can_use("Fated Arrival", enlightened)
    t.skip_to("movement", active=0)
    with pytest.raises(IllegalChoiceError):
        t.use("Fated Arrival", enlightened, row(10, 5))
    t.skip_to("movement", active=0)
    t.use("Fated Arrival", enlightened, row(10, 1.5))
    assert enlightened.on_table


def test_cheat_destiny():
    t = table()
    shaman = t.place("Tzaangor Shaman", 5, 5)
    t.place("Rat Ogors", 5, 15)
    t.hand("Inspiring Presence", "Scroll of Arcane Bolt")
    t.use("Inspiring Presence", None, "Cheat Destiny", dice=[3])
    assert (t.battle.piles[0].deck[-1], t.control_score(shaman)) == ("raze", 5)
    t.decisions.clear()
    t.use("Scroll of Arcane Bolt", shaman, dice=[1])
    assert (t.state.sides[0].discarded, t.decisions) == (("the-behemat-dais",), [])


def test_predict_the_future():
    t = table()
    t.hand()
    first, second, third, *rest = t.battle.piles[0].deck
    t.use("Predict the Future", None, [f"{third}@s0"], [f"{second}@s0", f"{first}@s0"])
    piles = t.battle.piles[0]
    assert (piles.deck, piles.hand, piles.shown) == ((third, *rest, second, first), (), ())


def test_constant_flux():
    t = table("Constant Flux")
    tzaangors, ogors = t.place("Tzaangors", 5, 5), t.place("Rat Ogors", 5, 15)
    assert t.attack(ogors, tzaangors).rend == 1
    t.state.underdog = 0
    assert (t.attack(ogors, tzaangors).rend, t.attack(tzaangors, ogors).rend) == (0, 1)


def test_arcane_ritualists():
    t = table("Arcane Ritualists")
    shaman = t.place("Tzaangor Shaman", 5, 5)
    assert t.modifier(stats.CASTING, shaman) == 0
    t.place("Tzaangors", 9, 5)
    assert t.modifier(stats.CASTING, shaman) == 1


def test_mutagenic_sorcery():
    t = table("Mutagenic Sorcery")
    shaman, tzaangors = t.place("Tzaangor Shaman", 3, 5), t.place("Tzaangors", 8, 5, models=3)
    ogors, _ = t.place_below("Rat Ogors", tzaangors), t.place("Grey Seer", 2, 12)
    t.skip_to("end of turn")
    assert t.can_pick("Mutagenic Sorcery", shaman) == [ogors]
    t.use("Mutagenic Sorcery", shaman, anywhere, dice=[3])
    t.skip_to("end of turn")
    t.use("Mutagenic Sorcery", shaman, dice=[1])
    assert (ogors.damage, len(tzaangors.alive)) == (3, 4)


def test_infernal_gateway():
    t = table("Infernal Gateway")
    shaman, ogors = t.place("Tzaangor Shaman", 5, 5), t.place("Rat Ogors", 5, 15)
    t.use("Infernal Gateway", shaman, "3 dice", dice=[2, 3, 4, 3, 1])
    t.hand("Raid", "Raze")
    tactics.discard(t.battle, 0, ("raid", "raze"))
    t.skip_to("hero", active=0)
    t.use("Infernal Gateway", shaman, "A dice for each discard", dice=[2, 3, 4, 6])
    assert ogors.damage == 3


def test_infernal_gateway_counts_scored_cards():
    t = table("Infernal Gateway")
    shaman, ogors = t.place("Tzaangor Shaman", 5, 5), t.place("Rat Ogors", 5, 15)
    t.hand("Raid", "Raze", "Hold Ground")
    tactics.discard(t.battle, 0, ("raid",))
    tactics.complete(t.battle, 0, "raze")
    t.use("Infernal Gateway", shaman, "A dice for each discard", dice=[2, 3, 4, 6])
    assert ogors.damage == 2


def test_predicted_strike():
    t = table("Predicted Strike")
    shaman, _ = t.place("Tzaangor Shaman", 5, 5), t.place("Clanrats", 5, 12)
    t.skip_to("movement")
    assert not t.can_use("Predicted Strike", shaman)
    t.skip_to("movement")
    t.use("Predicted Strike", shaman, go(5, 11), dice=[6])
    assert shaman.shape.bodies[0].y > 7
    assert not combat_range.in_combat(t.state, shaman)


def test_fold_reality():
    t = table("Fold Reality")
    shaman, skyfires = t.place("Tzaangor Shaman", 5, 5), t.place("Tzaangor Skyfires", 8, 5)
    assert t.can_pick("Fold Reality", shaman) == [skyfires]
    t.use("Fold Reality", shaman, row(3, 15), dice=[3, 3])
    assert skyfires.shape.bodies[0].y == 15
    t.skip_to("hero", active=0)
    with pytest.raises(IllegalChoiceError):
        t.use("Fold Reality", shaman, row(20, 5), dice=[3, 3])


def test_mutative_aura():
    t = table()
    shaman = t.place("Tzaangor Shaman", 5, 5)
    ogor = t.place_below("Rat Ogors", shaman, models=1)
    t.use("Mutative Aura", shaman, dice=[3, 4])
    t.skip_to("combat", active=1)
    t.use("Fight", ogor, dice=[1, 1, 2, 2, 3])
    assert ogor.damage == 2
    t.skip_to("combat")
    t.use("Fight", ogor, dice=[1] * 5)
    assert ogor.damage == 2


def test_deliver_on_fate():
    t = table()
    enlightened = t.place("Tzaangor Enlightened", 5, 5)
    assert t.modifier(stats.CHARGE_ROLL, enlightened) == 0
    t.state.underdog = 0
    assert t.modifier(stats.CHARGE_ROLL, enlightened) == 1


def test_destined_quarry():
    t = table()
    skyfire, tzaangors = t.place("Tzaangor Skyfires", 5, 5, models=1), t.place("Tzaangors", 15, 5)
    ogors = t.place("Rat Ogors", 5, 15)
    t.skip_to("shooting")
    assert not t.can_use("Destined Quarry", skyfire)
    t.use("Shoot", skyfire, dice=[4, 1, 3, 1])
    t.use("Destined Quarry", skyfire)
    assert (t.attack(tzaangors, ogors).hit, t.attack(skyfire, ogors, ranged=True).hit) == (3, 4)


def test_eldritch_raiders():
    t = table()
    tzaangors, rats = t.place("Tzaangors", 5, 11), t.place("Clanrats", 20, 19)
    assert t.attack(tzaangors, rats).wound == 3
    assert t.attack(t.place(tzaangors, 5, 13), rats).wound == 2
