import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.rules import combat_range
from tests.answers import anywhere, by
from tests.table import Table


def table(*options):
    return Table("carrion-retainers", options=options)


DEEDS = "Noble Deeds"


def test_summon_loyal_subjects():
    t = table()
    regent, guard, knights = (
        t.place("Abhorrant", 8, 3),
        t.place("Cryptguard", 5, 6, models=3),
        t.place("Morbheg", 13, 6, models=1),
    )
    t.skip_to("movement")
    assert not t.can_use("Summon Loyal Subjects", regent)
    t.set_mark(DEEDS, 5, regent)
    t.use("Summon Loyal Subjects", regent, lambda decision: decision.default()[:2], anywhere)
    assert (len(guard.alive), len(knights.alive), t.mark(DEEDS, regent)) == (5, 2, 1)


def test_feeding_frenzy():
    t = table()
    regent, near, far = (
        t.place("Abhorrant", 3, 3),
        t.place("Cryptguard", 5, 6),
        t.place("Morbheg", 13, 3),
    )
    rats = t.place("Clanrats", 5, 19)
    t.set_mark(DEEDS, 5, regent)
    assert t.attack(near, rats).attacks == 3
    t.set_mark(DEEDS, 6, regent)
    assert (t.attack(near, rats).attacks, t.attack(far, rats).attacks) == (4, 2)


def test_noble_deeds():
    t = table()
    regent = t.place("Abhorrant", 5, 5)
    t.place_below("Rat Ogors", regent)
    for points in (4, 6):
        t.skip_to("combat")
        t.use("Fight", regent, dice=[3, 3, 1, 1, 1, 3, 3, 1, 1])
        assert t.mark(DEEDS, regent) == points


def test_crusading_army():
    t = table("Crusading Army")
    guard, rats = t.place("Cryptguard", 5, 6), t.place("Clanrats", 5, 19)
    for roll in (stats.RUN_ROLL, stats.CHARGE_ROLL):
        assert (t.modifier(roll, guard), t.modifier(roll, rats)) == (1, 0)


def test_defenders_of_the_realm():
    t = table("Defenders of the Realm")
    guard, rats = t.place("Cryptguard", 13, 11), t.place("Clanrats", 5, 19)
    assert t.attack(rats, guard).save == 6
    t.objective("Dracothion", held_by=0)
    assert t.attack(rats, guard).save == 5


def test_ulguan_cloak():
    t = table("Ulguan Cloak")
    regent = t.place("Abhorrant", 5, 3)
    seer = t.place_below("Grey Seer", regent, gap=12.5)
    t.skip_to("hero")
    assert not t.can_use("Wither", seer)
    assert t.can_use("Wither", t.place_below(seer, regent, gap=11.9))


def test_blood_river_chalice():
    t = table("Blood-River Chalice")
    regent = t.place("Abhorrant", 5, 5, damage=5)
    t.use("Blood-River Chalice", regent, dice=[1, 3])
    t.skip_to("hero", active=0)
    assert (regent.damage, t.can_use("Blood-River Chalice", regent)) == (1, False)


def test_rousing_oration():
    t = table("Rousing Oration")
    regent = t.place("Abhorrant", 3, 3)
    for name, x, y in (("Cryptguard", 5, 6), ("Varghulf", 8, 3), ("Morbheg", 18, 3)):
        t.place(name, x, y)
    t.use("Rousing Oration", regent, dice=[5, 4])
    assert t.mark(DEEDS, regent) == 1


@pytest.mark.parametrize(("y", "answers", "models"), [(10, [anywhere], 5), (3, [], 3)])
def test_crimson_victuals(y, answers, models):
    t = table("Crimson Victuals")
    regent, guard = t.place("Abhorrant", 3, 5), t.place("Cryptguard", 8, y, models=3)
    rats = t.place("Clanrats", 8, 15, models=2)
    t.use("Crimson Victuals", regent, *answers, dice=[3, 3, 3])
    assert (rats.alive, len(guard.alive)) == ((), models)


def test_deranged_transformation():
    t = table()
    regent, guard, rats = (
        t.place("Abhorrant", 3, 3),
        t.place("Cryptguard", 5, 6),
        t.place("Clanrats", 5, 19),
    )
    t.use("Deranged Transformation", regent, guard, dice=[3, 3])
    assert (t.move(guard), t.attack(guard, rats).wound) == (8, 3)
    t.skip_to("hero", active=0)
    assert (t.move(guard), t.attack(guard, rats).wound) == (6, 4)


def test_royal_bodyguard():
    t = table()
    guard, regent = t.place("Cryptguard", 5, 6), t.place("Abhorrant", 6, 4)
    assert (t.ward(regent), t.ward(guard)) == (5, 5)
    assert t.ward(t.place(regent, 6, 2.5)) == 6


def test_predators_pounce():
    t = table()
    knights = t.place("Morbheg", 5, 8)
    t.place_below("Clanrats", knights)
    t.skip_to("movement")
    t.use("Retreat", knights, by(0, -4))
    t.skip_to("charge")
    assert (t.lost(knights), t.can_use("Charge", knights)) == (0, True)
    t.did(knights, kw.RUN)
    assert not t.can_use("Charge", knights)


def test_victory_feast():
    t = table()
    courtier = t.place("Varghulf", 5, 8, damage=5)
    t.place_below("Clanrats", courtier, models=5)
    t.skip_to("combat")
    t.use("Fight", courtier, dice=[4, *[1] * 6, 3, 1, 1])
    t.skip_to("end of turn")
    t.use("Victory Feast", courtier, True, by(0, -4), dice=[4])
    assert (courtier.damage, combat_range.in_combat(t.state, courtier)) == (1, False)
    t.skip_to("end of turn")
    assert not t.can_use("Victory Feast", courtier)
