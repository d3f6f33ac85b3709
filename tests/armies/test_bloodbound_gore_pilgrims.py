from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import Topic
from spearhead.rules import combat_range
from tests.answers import anywhere, by
from tests.table import Table


def table(*options):
    return Table("bloodbound-gore-pilgrims", options=options)


TITHE = "Blood Tithe"


def test_murderlust():
    t = table()
    priest, warriors = t.place("Slaughterpriest", 3, 3), t.place("Blood Warriors", 10, 3)
    t.place("Clanrats", 3, 10)
    t.skip_to("hero", active=1)
    assert not t.can_use("Murderlust")
    t.set_mark(TITHE, 2)
    t.use("Murderlust", None, [priest, warriors], warriors, by(0, 1), by(0, 5), dice=[2, 1, 5])
    assert combat_range.in_combat(t.state, priest)
    assert (t.mark(TITHE), t.can_use("Murderlust")) == (1, False)


def test_heads_must_roll():
    t = table()
    priest, warriors, rats = (
        t.place("Slaughterpriest", 3, 3),
        t.place("Blood Warriors", 10, 3),
        t.place("Clanrats", 3, 15),
    )
    t.set_mark(TITHE, 2)
    assert not t.can_use("Heads Must Roll")
    t.set_mark(TITHE, 3)
    t.use("Heads Must Roll", None, [warriors])
    assert (t.attack(warriors, rats).rend, t.attack(priest, rats).rend, t.mark(TITHE)) == (2, 1, 0)
    t.skip_to("hero", active=0)
    assert t.attack(warriors, rats).rend == 1


def test_the_blood_tithe():
    t = table()
    priest, rats = t.place("Slaughterpriest", 5, 5, damage=5), t.place("Clanrats", 5, 12, models=2)
    t.use("Blood Boil", priest, dice=[4, 1])
    assert t.mark(TITHE) == 0
    t.skip_to("hero", active=0)
    t.use("Blood Boil", priest, dice=[4, 1])
    t.skip_to("hero")
    t.use("Wither", t.place("Grey Seer", 10, 10), dice=[3, 3, 1])
    assert (rats.alive, priest.alive, t.mark(TITHE), t.mark(TITHE, player=1)) == ((), (), 2, 0)


def test_favoured_of_khorne():
    t = table("Favoured of Khorne")
    for die in (2, 1):
        t.skip_to("start of turn", active=0)
        t.use("Favoured of Khorne", dice=[die])
    assert t.mark(TITHE) == 1


def test_blood_woken_runes():
    t = table("Blood-Woken Runes")
    warriors = t.place("Blood Warriors", 5, 5)
    t.skip_to("combat")
    assert t.ward(warriors) is None
    t.did(warriors, kw.FIGHT)
    assert t.ward(warriors) == 5
    t.skip_to("end of turn")
    assert t.ward(warriors) is None


def test_resanguination():
    t = table("Resanguination")
    priest = t.place("Slaughterpriest", 5, 5, damage=3)
    t.use("Resanguination", priest, dice=[2])
    t.skip_to("hero", active=0)
    t.use("Resanguination", priest, dice=[3, 2])
    assert priest.damage == 1


def test_unholy_flames():
    t = table("Unholy Flames")
    priest, rats = t.place("Slaughterpriest", 5, 5), t.place("Clanrats", 5, 15)
    t.use("Unholy Flames", priest, dice=[4])
    assert t.attack(priest, rats).rend == 2
    t.skip_to("hero", active=0)
    t.use("Unholy Flames", priest, dice=[3])
    assert t.attack(priest, rats).rend == 1


def test_headhunter():
    t = table("Headhunter")
    priest, seer = t.place("Slaughterpriest", 5, 5), t.place("Grey Seer", 7, 4)
    t.place_below("Clanrats", priest)
    t.skip_to("combat")
    t.use("Headhunter", priest)
    t.use("Fight", priest, seer, dice=[3, 1, 1, 1, 3, 1])
    assert (t.strikes(priest), seer.damage) == ("first", 2)
    assert Topic.TARGETS not in [decision.topic for decision in t.decisions]


def test_the_crimson_plate():
    t = table("The Crimson Plate")
    priest, warriors = t.place("Slaughterpriest", 3, 3), t.place("Blood Warriors", 10, 3)
    assert (t.ward(priest), t.ward(warriors)) == (5, None)


def test_blood_boil():
    t = table()
    priest, ogors = t.place("Slaughterpriest", 5, 5), t.place("Rat Ogors", 5, 19)
    t.use("Blood Boil", priest, dice=[3])
    t.skip_to("hero", active=0)
    t.use("Blood Boil", priest, dice=[4, 2])
    assert ogors.damage == 2


def test_blood_sacrifice():
    t = table()
    priest, crushers = t.place("Slaughterpriest", 3, 3), t.place("Mighty Skullcrushers", 7, 3)
    t.place("Blood Warriors", 3, 10)
    assert t.can_pick("Blood Sacrifice", priest) == [priest, crushers]
    t.use("Blood Sacrifice", priest, crushers, dice=[2, 3])
    assert (crushers.damage, t.mark(TITHE)) == (3, 1)


def test_brass_stampede():
    t = table()
    crushers = t.place("Mighty Skullcrushers", 5, 5)
    ogors = t.place_below("Rat Ogors", crushers)
    t.skip_to("charge")
    assert not t.can_use("Brass Stampede", crushers)
    t.charged(crushers)
    t.use("Brass Stampede", crushers, dice=[2])
    assert ogors.damage == 1


def test_no_respite():
    t = table()
    warriors = t.place("Blood Warriors", 5, 5)
    ogor = t.place_below("Rat Ogors", warriors, models=1)
    t.skip_to("combat")
    t.use("Fight", ogor, ogor, ogor, "pass", dice=[4, 4, 4, 1, 1, 3, 3, 3, 1, 1, 1, 4, 3])
    assert (len(warriors.alive), ogor.damage) == (2, 1)


def test_frenzied_devotion():
    t = table()
    reavers, priest = t.place("Bloodreavers", 15, 5, models=3), t.place("Slaughterpriest", 3, 5)
    t.skip_to("end of turn")
    assert not t.can_use("Frenzied Devotion", reavers)
    t.place(priest, 8, 5)
    t.use("Frenzied Devotion", reavers, anywhere, dice=[2])
    assert len(reavers.alive) == 5


def test_headhunter_frees_the_general_once_the_hero_is_slain():
    t = table("Headhunter")
    priest = t.place("Slaughterpriest", 5, 5)
    seer, rats = t.place_below("Grey Seer", priest), t.place("Clanrats", 7, 5)
    t.skip_to("combat")
    t.use("Headhunter", priest)
    assert t.has(stats.NO_ATTACKS, priest, rats)
    t.destroyed(seer)
    assert not t.has(stats.NO_ATTACKS, priest, rats)
