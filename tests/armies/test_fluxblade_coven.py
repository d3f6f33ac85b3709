from spearhead.engine import keywords as kw
from spearhead.engine.decisions import Topic
from tests.answers import anywhere, by, stay
from tests.table import Table


def table(*options):
    return Table("fluxblade-coven", options=options)


def destined(t, *faces):
    for face in set(faces):
        t.set_mark(f"Destiny Dice ({face})", faces.count(face))


def destiny(t):
    return [face for face in range(1, 7) for _ in range(t.mark(f"Destiny Dice ({face})"))]


def test_masters_of_destiny():
    t = table()
    t.skip_to("deployment")
    t.skip_to("start of round")
    t.use("Masters of Destiny", dice=[6, 1, 3, 3, 2, 5, 6, 4, 4])
    assert destiny(t) == [1, 2, 3, 3, 4, 4, 5, 6, 6]
    t.skip_to("start of round")
    assert not t.can_use("Masters of Destiny")


def test_masters_of_destiny_replaces_all_of_a_summed_roll_or_none():
    t = table()
    magister, ogors = t.place("Magister", 5, 5), t.place("Rat Ogors", 5, 15)
    destined(t, 1, 2, 4)
    t.use("Bolt of Change", magister, "Use 2 and 4", dice=[3])
    assert (ogors.damage, destiny(t)) == (3, [1])
    t.skip_to("hero", active=0)
    t.use("Bolt of Change", magister, dice=[1, 1])
    assert destiny(t) == [1]


def test_masters_of_destiny_asks_once_a_batch_and_ignores_modifiers():
    t = table()
    flamer, rats = t.place("Flamers", 5, 5, models=1), t.place("Clanrats", 5, 12, models=5)
    destined(t, 2, 3, 4)
    t.skip_to("shooting")
    t.use("Shoot", flamer, ["2/0", "3/1"], ["Use a 4"], dice=[1, 1, 2])
    assert (len(rats.alive), destiny(t)) == (3, [])
    assert [decision.topic for decision in t.decisions].count(Topic.DICE) == 2


def test_masters_of_destiny_save_suffers_rend():
    t = table()
    tzaangors = t.place("Tzaangors", 5, 5)
    ogor = t.place_below("Rat Ogors", tzaangors, models=1)
    destined(t, 5, 6)
    t.skip_to("combat")
    t.use("Fight", ogor, ["Use a 5", "Use a 6"], dice=[4, 4, 1, 1, 1, 3, 3])
    assert t.lost(tzaangors) == 2


def test_masters_of_destiny_roll_cannot_be_rerolled():
    t = table()
    magister = t.place("Magister", 5, 3)
    t.place("Clanrats", 5, 15)
    destined(t, 1, 1)
    t.hand("Forward to Victory")
    t.skip_to("charge")
    t.use("Charge", magister, "Use 1 and 1")
    assert [decision.topic for decision in t.decisions] == [Topic.DICE]


def test_eternal_conflagration():
    t = table("Eternal Conflagration")
    flamers, acolytes, rats = (
        t.place("Flamers", 3, 3),
        t.place("Kairic", 12, 3),
        t.place("Clanrats", 5, 15),
    )
    assert (t.attack(flamers, rats, ranged=True).rend, t.attack(flamers, rats).rend) == (1, 0)
    assert t.attack(acolytes, rats, ranged=True).rend == 0


def test_transient_forms():
    t = table("Transient Forms")
    acolytes, tzaangors = t.place("Kairic", 10, 8, models=3), t.place("Tzaangors", 10, 3, models=2)
    ogor, seer = t.place_below("Rat Ogors", acolytes, models=1), t.place("Grey Seer", 18, 12)
    t.skip_to("combat")
    t.use("Fight", ogor, stay, anywhere, dice=[4, 1, 1, 1, 1, 3, 1, 4, 3])
    t.skip_to("hero")
    t.use("Wither", seer, acolytes, dice=[6, 6, 1])
    assert (len(acolytes.alive), len(tzaangors.alive)) == (0, 3)


def test_daemonheart():
    t = table("Daemonheart")
    magister = t.place("Magister", 5, 5)
    ogors = t.place_below("Rat Ogors", magister, gap=1.2)
    t.skip_to("combat", round=3)
    assert not t.can_use("Daemonheart", magister)
    t.place_below(ogors, magister, gap=0.9)
    t.use("Daemonheart", magister)
    assert ogors.damage == 3


def test_timeslip_pendant():
    t = table("Timeslip Pendant")
    magister, rats = t.place("Magister", 5, 5), t.place("Clanrats", 5, 14)
    t.skip_to("combat")
    t.use("Timeslip Pendant", magister)
    assert t.strikes(rats) == "last"
    t.skip_to("combat")
    assert t.strikes(rats) is None


def test_shield_of_fate():
    t = table("Shield of Fate")
    magister, flamers = t.place("Magister", 5, 5), t.place("Flamers", 10, 5)
    t.use("Shield of Fate", magister, magister, dice=[3, 3])
    assert (t.ward(magister), t.ward(flamers)) == (6, 6)
    t.skip_to("hero", active=0)
    t.use("Shield of Fate", magister, flamers, dice=[3, 3])
    assert (t.ward(magister), t.ward(flamers)) == (None, 5)


def test_glimpse_the_future():
    t = table("Glimpse the Future")
    magister = t.place("Magister", 5, 5)
    destined(t, 1, 1, 1, 1, 1)
    t.use("Glimpse the Future", magister, "pass", dice=[3, 4, 6])
    assert destiny(t) == [1, 1, 1, 1, 1, 6]
    t.skip_to("hero", active=0)
    assert not t.can_use("Glimpse the Future", magister)


def test_bolt_of_change():
    t = table()
    magister, tzaangors = t.place("Magister", 5, 5), t.place("Tzaangors", 10, 5, models=2)
    ogors = t.place("Rat Ogors", 5, 15)
    t.use("Bolt of Change", magister, dice=[3, 3, 3])
    assert (ogors.damage, len(tzaangors.alive)) == (3, 2)
    t.skip_to("hero", active=0)
    t.use("Bolt of Change", magister, anywhere, dice=[3, 3, 1])
    assert (len(ogors.alive), len(tzaangors.alive)) == (2, 3)


def test_gestalt_sorcery():
    t = table()
    acolytes, rats = t.place("Kairic", 5, 5), t.place("Clanrats", 5, 15)
    t.skip_to("shooting")
    t.use("Gestalt Sorcery", acolytes, dice=[3, 3])
    assert (t.attack(acolytes, rats, ranged=True).rend, t.attack(acolytes, rats).rend) == (1, 0)
    t.skip_to("charge")
    assert t.attack(acolytes, rats, ranged=True).rend == 0


def test_slashing_fins():
    t = table()
    screamers, ogor = t.place("Screamers", 5, 3), t.place("Rat Ogors", 5.3, 9, models=1)
    t.skip_to("movement")
    assert not t.can_use("Slashing Fins", screamers)
    t.use("Normal Move", screamers, by(0, 12))
    t.use("Slashing Fins", screamers, dice=[4, 3])
    assert ogor.damage == 1


def test_long_planned_strike():
    t = table()
    deep, astride = t.place("Tzaangors", 3, 13), t.place("Tzaangors", 15, 11)
    rats = t.place("Clanrats", 20, 19)
    assert (t.attack(deep, rats).crits, t.attack(astride, rats).crits) == ((kw.CRIT_TWO_HITS,), ())


def test_capricious_wyrdflame():
    t = table()
    flamers = t.place("Flamers", 5, 5)
    five, four = t.place("Clanrats", 3, 15, models=5), t.place("Clanrats", 12, 15, models=4)
    assert (t.attack(flamers, five, ranged=True).hit, t.attack(flamers, five).hit) == (2, 2)
    assert t.attack(flamers, four, ranged=True).hit == 3
