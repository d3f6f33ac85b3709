from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import Topic
from tests.answers import by
from tests.table import Table


def table(*options):
    return Table("blades-of-the-lurid-dream", options=options)


def tempting():
    t = table()
    fiendbloods = t.place("Slaangor", 5, 5)
    rat = t.place_below("Clanrats", fiendbloods, models=4)
    t.announce(stats.ROUND_BEGAN)
    t.skip_to("combat")
    rat.alive = rat.alive[:1]
    return t, fiendbloods, t.place_below(rat, fiendbloods)


def test_temptations_of_slaanesh():
    t, fiendbloods, rat = tempting()
    t.use("Fight", rat, True, "accept", dice=[1, 2, 4, 5, 1])
    assert (fiendbloods.damage, t.mark("Depravity"), t.mark("Temptation Dice")) == (1, 4, 5)
    assert [decision.player for decision in t.decisions if decision.topic is Topic.DICE] == [0, 1]
    t.skip_to("start of round")
    assert (t.mark("Depravity"), t.mark("Temptation Dice")) == (4, 0)


def test_temptations_of_slaanesh_refused_hurts_after_the_attacks_and_is_not_offered_again():
    t, fiendbloods, rat = tempting()
    t.use("Fight", rat, False, True, "refuse", dice=[1, 4, 1, 1])
    assert (rat.alive, fiendbloods.damage, t.mark("Depravity")) == ((), 0, 0)
    t, fiendbloods, rat = tempting()
    t.use("Fight", rat, True, "refuse", dice=[1, 4, 1, 1])
    assert t.mark("Temptation Dice") == 5


def test_temptations_of_slaanesh_accepted_save_ignores_rend():
    t, fiendbloods, rat = tempting()
    t.place(fiendbloods, 5, 5, models=1)
    t.use("Fight", fiendbloods, True, "accept", dice=[4, 1, 1, 1, 3, 1, 2])
    assert (len(rat.alive), t.mark("Depravity")) == (1, 2)


def test_tantalising_torment():
    t = table()
    seekers = t.place("Slickblade", 5, 5)
    t.did(seekers, kw.RUN)
    t.skip_to("charge")
    t.set_mark("Depravity", 11)
    assert not t.can_use("Charge", seekers)
    t.set_mark("Depravity", 12)
    assert t.can_use("Charge", seekers)


def test_sadistic_spite():
    t = table()
    archers, rats = t.place("Blissbarb", 5, 5), t.place("Clanrats", 5, 15)
    t.set_mark("Depravity", 17)
    assert t.attack(archers, rats).crits == ()
    t.set_mark("Depravity", 18)
    assert t.attack(archers, rats).crits == (kw.CRIT_MORTAL,)
    assert t.attack(archers, rats, ranged=True).crits == ()


def test_oblivious_indulgence():
    t = table()
    archers, rats = t.place("Blissbarb", 5, 5), t.place("Clanrats", 5, 15)
    t.set_mark("Depravity", 23)
    assert t.ward(archers) is None
    t.set_mark("Depravity", 24)
    assert (t.ward(archers), t.ward(rats)) == (5, None)


def test_unparalleled_speed():
    t = table("Unparalleled Speed")
    archers, fiendbloods = t.place("Blissbarb", 5, 5), t.place("Slaangor", 15, 5)
    t.skip_to("combat")
    t.use("Unparalleled Speed", archers)
    assert (t.strikes(archers), t.strikes(fiendbloods)) == ("first", None)
    t.skip_to("combat")
    assert not t.can_use("Unparalleled Speed", archers)
    assert t.can_use("Unparalleled Speed", fiendbloods)


def test_locus_of_diversion():
    t = table("Locus of Diversion")
    archers, fiendbloods = t.place("Blissbarb", 5, 5), t.place("Slaangor", 15, 5)
    t.place("Clanrats", 5, 15)
    t.skip_to("movement")
    t.use("Locus of Diversion", archers)
    t.did(archers, kw.RETREAT)
    t.did(fiendbloods, kw.RETREAT)
    t.skip_to("shooting")
    assert t.can_use("Shoot", archers)
    t.skip_to("charge")
    assert (t.can_use("Charge", archers), t.can_use("Charge", fiendbloods)) == (True, False)


def test_sceptre_of_domination():
    t = table("Sceptre of Domination")
    speaker, seer = t.place("Shardspeaker", 5, 5), t.place("Grey Seer", 7, 5)
    rats = t.place_below("Clanrats", speaker)
    t.skip_to("combat")
    t.use("Sceptre of Domination", speaker, dice=[5, 4])
    assert (t.strikes(seer), t.strikes(rats)) == ("last", None)


def test_cacophonic_choir():
    t = table("Cacophonic Choir")
    speaker, seer, ogors = (
        t.place("Shardspeaker", 5, 5),
        t.place("Grey Seer", 9, 5),
        t.place("Rat Ogors", 5, 10),
    )
    t.use("Cacophonic Choir", speaker, dice=[3, 3, 2, 3])
    assert (seer.damage, ogors.damage) == (0, 3)


def test_pendant_of_slaanesh():
    t = table("Pendant of Slaanesh")
    speaker = t.place("Shardspeaker", 5, 5, damage=3)
    t.use("Pendant of Slaanesh", speaker, dice=[2])
    assert speaker.damage == 1
    t.skip_to("hero")
    assert not t.can_use("Pendant of Slaanesh", speaker)


def test_twisted_mirror():
    t = table("Twisted Mirror")
    speaker, rats = t.place("Shardspeaker", 5, 5), t.place("Clanrats", 5, 12)
    t.skip_to("shooting")
    t.use("Twisted Mirror", speaker, dice=[4])
    t.skip_to("combat", active=1)
    assert t.modifier(stats.SAVE, rats) == -1
    t.skip_to("hero")
    assert t.modifier(stats.SAVE, rats) == 0


def test_vision_of_damnation():
    t = table()
    speaker = t.place("Shardspeaker", 5, 5)
    t.use("Vision of Damnation", speaker, dice=[3, 3, 1, 2, 3, 4, 5, 6])
    t.skip_to("hero", active=0)
    t.use("Vision of Damnation", speaker, dice=[3, 2])
    assert t.mark("Depravity") == 3


def test_unrivalled_velocity():
    t = table()
    seekers, archers = t.place("Slickblade", 3, 3), t.place("Blissbarb", 20, 3)
    t.skip_to("charge")
    t.use("Charge", seekers, True, dice=[1, 1, 4, 5])
    t.use("Charge", archers, dice=[1, 1])
    assert (seekers.charge_roll, archers.charge_roll) == (9, 2)


def test_slaughter_at_any_cost():
    t = table()
    fiendbloods, seer = t.place("Slaangor", 5, 5), t.place("Grey Seer", 5, 15)
    t.skip_to("shooting", active=1)
    assert not t.can_use("Slaughter at Any Cost", fiendbloods)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 1])
    t.skip_to("shooting")
    t.use("Slaughter at Any Cost", fiendbloods, by(6, 0))
    assert fiendbloods.shape.bodies[0].x == 11


def test_light_footed_killers():
    t = table()
    archers = t.place("Blissbarb", 5, 5)
    t.place("Clanrats", 5, 15)
    t.did(archers, kw.RUN)
    t.skip_to("shooting")
    assert t.can_use("Shoot", archers)
    t.skip_to("charge")
    assert not t.can_use("Charge", archers)
