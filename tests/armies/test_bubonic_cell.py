from spearhead.engine import stats
from tests.answers import anywhere, by
from tests.table import Table


def table(*options):
    return Table("bubonic-cell", options=options)


CYCLE = ("Numberless Pests", "Plague of Misery", "Burgeoning Filth", "Nauseous Revulsion")


def test_cycle_of_corruption():
    t = table()
    t.announce(stats.ROUND_BEGAN, dice=[5, 6, 3])
    for stage in (2, 3, 0, 1):
        assert [name for name in CYCLE if t.mark(name)] == [CYCLE[stage]]
        t.announce(stats.ROUND_BEGAN)


def test_burgeoning_filth():
    t = table()
    near, far = t.place_below("Clanrats", t.place("Beast", 5, 5)), t.place("Clanrats", 20, 15)
    assert t.control_score(near) == 10
    t.set_mark("Burgeoning Filth", 1)
    assert (t.control_score(near), t.control_score(far)) == (7, 10)


def test_nauseous_revulsion():
    t = table()
    beast, rats = t.place("Beast", 5, 5), t.place("Clanrats", 20, 15)
    assert t.modifier(stats.CHARGE_ROLL, rats) == 0
    t.set_mark("Nauseous Revulsion", 1)
    assert [t.modifier(stats.CHARGE_ROLL, unit) for unit in (beast, rats)] == [0, -1]


def test_plague_of_misery():
    t = table()
    t.place("Beast", 5, 5)
    near, far = t.place("Clanrats", 5, 11, models=3), t.place("Clanrats", 20, 15, models=3)
    t.set_mark("Plague of Misery", 1)
    t.skip_to("end of turn")
    t.stage("opponent", far, anywhere, dice=[1])
    assert (len(near.alive), len(far.alive)) == (3, 4)


def test_numberless_pests():
    t = table()
    sorcerer, rats = t.place("Rotbringer", 5, 5), t.place("Clanrats", 20, 15)
    assert t.attack(rats, sorcerer).hit == 4
    t.set_mark("Numberless Pests", 1)
    assert (t.attack(rats, sorcerer).hit, t.attack(sorcerer, rats).hit) == (5, 4)


def test_corruption_of_the_land():
    t = table("Corruption of the Land")
    t.terrain("small", 10, 10)
    seer, ogors, far = (
        t.place("Grey Seer", 10, 7),
        t.place("Rat Ogors", 9, 13),
        t.place("Clanrats", 20, 15),
    )
    t.skip_to("end of turn")
    t.use("Corruption of the Land", dice=[3, 4, 2])
    assert [t.lost(unit) for unit in (seer, ogors, far)] == [0, 2, 0]


def test_putrefied_ground():
    t = table("Putrefied Ground")
    beast, rats = t.place("Beast", 5, 5), t.place("Clanrats", 20, 15)
    t.skip_to("hero", active=1)
    t.use("Putrefied Ground")
    assert (t.move(rats), t.modifier(stats.RUN_ROLL, rats), t.move(beast)) == (5, -1, 7)
    t.skip_to("hero")
    assert t.move(rats) == 6


def test_unnatural_vitality():
    t = table("Unnatural Vitality")
    assert (t.ward(t.place("Rotbringer", 3, 3)), t.ward(t.place("Beast", 8, 5))) == (4, 5)


def test_subcutaneous_suppuration():
    t = table("Subcutaneous Suppuration")
    sorcerer, beast, rats = (
        t.place("Rotbringer", 3, 3),
        t.place("Beast", 8, 5),
        t.place("Clanrats", 20, 15),
    )
    assert (t.attack(rats, sorcerer).wound, t.attack(rats, beast).wound) == (6, 5)


def test_gaseous_emanation():
    t = table("Gaseous Emanation")
    sorcerer, far = t.place("Rotbringer", 5, 5), t.place("Clanrats", 20, 15)
    near = t.place_below("Clanrats", sorcerer, gap=2.9)
    t.skip_to("combat")
    t.use("Gaseous Emanation", sorcerer)
    assert (t.strikes(near), t.strikes(far)) == ("last", None)


def test_overripe_deaths_heads():
    t = table("Overripe Death's Heads")
    sorcerer, ogors = t.place("Rotbringer", 5, 5), t.place("Rat Ogors", 5, 12)
    t.skip_to("shooting")
    t.use("Overripe Death's Heads", sorcerer, dice=[4])
    t.place_below(ogors, sorcerer)
    t.skip_to("shooting", active=0)
    assert (ogors.damage, t.can_use("Overripe Death's Heads", sorcerer)) == (1, False)


def test_fleshy_abundance():
    t = table()
    sorcerer, beast, rats = (
        t.place("Rotbringer", 3, 3),
        t.place("Beast", 8, 5),
        t.place("Clanrats", 20, 15),
    )
    t.use("Fleshy Abundance", sorcerer, beast, dice=[3, 3])
    assert (t.attack(rats, sorcerer).wound, t.attack(rats, beast).wound) == (5, 6)
    t.skip_to("hero", active=0)
    assert t.attack(rats, beast).wound == 5


def test_endless_swarm():
    t = table()
    nurglings = t.place("Nurglings", 5, 5, models=2, damage=2)
    t.skip_to("end of turn")
    t.use("Endless Swarm", nurglings, dice=[3])
    assert (nurglings.damage, len(nurglings.alive)) == (0, 2)


def test_attention_seekers():
    t = table()
    beast = t.place("Beast", 5, 5)
    ogors = t.place_below("Rat Ogors", beast)
    for die in (1, 3):
        t.skip_to("charge")
        assert not t.can_use("Attention Seekers", beast)
        t.charged(beast)
        t.use("Attention Seekers", beast, dice=[die])
    assert ogors.damage == 3


def test_bilewood_stilts():
    t = table()
    creed = t.place("Rotmire", 5, 8)
    t.place_below("Clanrats", creed)
    t.skip_to("movement")
    t.use("Retreat", creed, by(0, -4))
    assert t.lost(creed) == 0
    assert not t.has(stats.RETREAT_DAMAGE, t.place("Beast", 20, 5))


def test_plague_of_misery_bars_the_whole_ability():
    t = Table("bubonic-cell", "bloodcrave-hunt", options=("Spirit Gale",))
    t.place("Beast", 5, 5)
    vampire = t.place("Vampire Lord", 5, 11)
    t.skip_to("hero", active=1)
    assert t.can_use("Vile Transference", vampire)
    t.set_mark("Plague of Misery", 1)
    assert "Plague of Misery" in t.why_not("Vile Transference", vampire)
    assert t.can_use("Spirit Gale", vampire)
